/* SPDX-License-Identifier: GPL-3.0-or-later */
/* rlink's wildcards and the script's patterns, against fnmatch, which is what ld uses. */
#include "unit.h"

#include "base/c_string.h"
#include "base/wildcard.h"
#include "link/script/quoting.h"

#include <fnmatch.h>

/* The words over ALPHABET, shortest first, as NUMBER counts up from 0. */
static const char *word_number(unsigned number, const char *alphabet)
{
  char *word = allocate(16);
  for (size_t i = 0; number; number = (number - 1) / strlen(alphabet))
    word[i++] = alphabet[(number - 1) % strlen(alphabet)];
  return word;
}

static void wildcards_agree_with_fnmatch(void **state)
{
  (void)state;
  for (unsigned i = 0; i < 1365; i++, release_memory())
    for (unsigned j = 0; j < 127; j++) {
      const char *pattern = word_number(i, "ab*?"), *name = word_number(j, "ab");
      bool matches = fnmatch(pattern, name, 0) == 0;
      assert_int_equal(wildcard_matches(pattern, name), matches);
      if (matches && !strchr(pattern, '?'))
        assert_string_equal(wildcard_rename(pattern, name, pattern), name);
    }
}

static void stars_carry_over_in_order(void **state)
{
  (void)state;
  assert_string_equal(wildcard_rename("*.data*", "can.data.pm1", "*.ram*.R"), "can.ram.pm1.R");
  assert_null(wildcard_rename("*.data", "can.bss", "*.R"));
  assert_false(wildcard_matches("[a]", "a"));
}

static bool ld_matches(const char *pattern, const char *name)
{
  if (*pattern == '"')
    pattern = copy_span((struct ccrh_span){pattern + 1, strlen(pattern) - 2});
  return fnmatch(pattern, name, 0) == 0;
}

static void patterns_leave_out_exactly_the_exceptions(void **state)
{
  (void)state;
  static const char alphabet[] = "a]-[*!";
  enum { WORDS = 259 };
  for (unsigned round = 0; round < 500; round++, release_memory()) {
    word_list exceptions = {0};
    for (unsigned k = 0; k < round % 5; k++)
      APPEND(exceptions, format_text(".t.%s", word_number((round * 7 + k * 31) % WORDS, alphabet)));
    word_list patterns = patterns_except(".t.", &exceptions);
    for (unsigned j = 0; j < WORDS; j++) {
      const char *name = format_text(".t.%s", word_number(j, alphabet));
      bool is_exception = false, is_matched = false;
      for (EACH(exception, exceptions)) {
        is_exception |= same_text(*exception, name);
        assert_int_equal(ld_matches(exact_pattern(*exception), name), same_text(*exception, name));
      }
      for (EACH(pattern, patterns))
        is_matched |= ld_matches(*pattern, name);
      assert_int_not_equal(is_matched, is_exception);
    }
  }
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(wildcards_agree_with_fnmatch),
      cmocka_unit_test(stars_carry_over_in_order),
      cmocka_unit_test(patterns_leave_out_exactly_the_exceptions),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
