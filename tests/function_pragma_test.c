/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/function_pragma.h"

#include "unit.h"

static struct ccrh_problem problem;
static struct ccrh_request requests[4];

static void take(const struct ccrh_request *request, void *count)
{
  requests[(*(size_t *)count)++] = *request;
}

/* The number of functions named, or 0 when TEXT is refused. */
static size_t parsed(enum ccrh_function_pragma pragma, const char *text)
{
  size_t count = 0;
  return ccrh_parse_function_pragma(pragma, text, take, &count, &problem) ? count : 0;
}

static void reads_handlers(void **state)
{
  (void)state;
  assert_int_equal(parsed(CCRH_INTERRUPT, "( a, b ( callt = false , Enable=TRUE,priority=feint ),"
                                          "c(channel=(CH_1), fpu=true, param=(eiic, mea)) )"),
                   3);
  assert_int_equal(ccrh_encode_handler(&requests[0].handler), 0);
  assert_true(ccrh_span_is(requests[1].function, "b"));
  assert_true(requests[1].handler.omits_callt && requests[1].handler.fe_level);
  assert_int_equal(requests[1].handler.nesting, CCRH_NESTING);
  struct ccrh_handler copy = ccrh_decode_handler(ccrh_encode_handler(&requests[2].handler));
  assert_true(copy.saves_fpu == CCRH_YES && !copy.fe_level && !copy.omits_callt);
  assert_int_equal(copy.parameter_count, 2);
  assert_int_equal(copy.parameters[1], 2 * CCRH_SYSTEM_GROUP + 6);
}

static void reads_other_settings(void **state)
{
  (void)state;
  assert_int_equal(parsed(CCRH_ALIGN4, "a, b(innermostloop)"), 2);
  assert_int_equal(requests[0].align4, CCRH_ALIGN4_FUNCTION);
  assert_int_equal(requests[1].align4, CCRH_ALIGN4_INNERMOST_LOOP);
  assert_int_equal(parsed(CCRH_STACK_PROTECTOR, "a(num=0xffffffff), b"), 2);
  assert_true(requests[0].guard == UINT32_MAX && !requests[1].has_guard);
  assert_int_equal(parsed(CCRH_INLINE_ASM, "a(size=4)"), 1);
  assert_int_equal(parsed(CCRH_INLINE_ASM, "a(size=0)"), 0);
  assert_int_equal(parsed(CCRH_INLINE, "a(size=4)"), 0);
}

static void refuses_with_the_culprit(void **state)
{
  (void)state;
  static const char *const cases[][2] = {{"1a", "1a"},
                                         {"a b", "b"},
                                         {"a(fpu=true, fpu=true)", "fpu"},
                                         {"a(channel=08)", "08"},
                                         {"a(param=nothing)", "nothing"},
                                         {"a(param=(psw, psw, psw, psw, eipc))", "eipc"}};
  for (size_t i = 0; i < CCRH_COUNT(cases); i++)
    assert_string_equal(parsed(CCRH_INTERRUPT, cases[i][0]) ? "accepted" : problem.words[0],
                        cases[i][1]);
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(reads_handlers),
                                     cmocka_unit_test(reads_other_settings),
                                     cmocka_unit_test(refuses_with_the_culprit)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
