/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit.h"

#include "base/problem.h"
#include "base/spelling.h"

static void cut_tells_an_empty_field_from_the_end(void **state)
{
  (void)state;
  struct ccrh_span rest = ccrh_span_of("a,,b,");
  static const char *const fields[] = {"a", "", "b", ""};
  for (size_t i = 0; i < CCRH_COUNT(fields); i++) {
    assert_non_null(rest.start);
    assert_true(ccrh_span_is(ccrh_span_cut(&rest, ','), fields[i]));
  }
  assert_null(rest.start);
}

static const char *guess(const char *word)
{
  struct ccrh_guess guess = {.word = ccrh_span_of(word)};
  ccrh_guess_consider(&guess, "gp_disp23");
  ccrh_guess_consider(&guess, "gp_disp16");
  return guess.best;
}

static void guess_takes_the_nearest_and_only_a_near_one(void **state)
{
  (void)state;
  assert_string_equal(guess("gp_disp61"), "gp_disp16");
  assert_string_equal(guess("GP_DISP23"), "gp_disp23");
  assert_null(guess("flash"));
  assert_null(guess("gp_disp16_with_a_very_long_tail"));
}

static void a_long_culprit_is_shortened(void **state)
{
  (void)state;
  char text[200];
  memset(text, 'x', sizeof text);
  struct ccrh_problem problem;
  assert_false(ccrh_complain(&problem, "%qs", (struct ccrh_span){text, sizeof text}, NULL, NULL));
  assert_string_equal(problem.words[0] + CCRH_PROBLEM_WORD_SIZE - 5, "x...");
  assert_int_equal(problem.culprit.length, sizeof text);
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(cut_tells_an_empty_field_from_the_end),
                                     cmocka_unit_test(guess_takes_the_nearest_and_only_a_near_one),
                                     cmocka_unit_test(a_long_culprit_is_shortened)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
