/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/literals.h"

#include "unit.h"

#include <string.h>

static void check_constant(const char *decimal, const char *hexadecimal)
{
  assert_true(*decimal >= '2' && memcmp(hexadecimal, "0X", 2) == 0);
}

static void assert_respelled(const char *source, const char *expected)
{
  char result[256];
  size_t length = ccrh_respell_literals(ccrh_span_of(source), result, check_constant);
  assert_true(length <= ccrh_respelled_size(strlen(source)));
  result[length] = '\0';
  assert_string_equal(result, expected);
  if (strcmp(source, expected) != 0)
    assert_true(ccrh_may_need_respelling(ccrh_span_of(source), true));
}

static void foreign_escapes_lose_their_backslash(void **state)
{
  (void)state;
  assert_respelled("'\\e' \"\\\\e\\E\\u12\\u1234\"", "'e' \"\\\\eEu12\\u1234\"");
  assert_respelled("/* ' */ '\\e' // \"\n\"a\\\r\n\\e\"", "/* ' */ 'e' // \"\n\"a\\\r\ne\"");
  assert_respelled("# 1 \"a.h\" 1 3 4\n'\\e'\n# 3 \"3.c\" 2\n'\\e'",
                   "# 1 \"a.h\" 1 3 4\n'\\e'\n# 3 \"3.c\" 2\n'e'");
}

static void large_decimals_become_hexadecimal(void **state)
{
  (void)state;
  assert_respelled("2147483648,4294967295L", "0X80000000,0XffffffffL");
  assert_respelled(" 4294967294-1", " 0Xfffffffe -1");
}

static void the_rest_stays(void **state)
{
  (void)state;
  static const char *const sources[] = {
      "2147483647 4294967296 3000000000U 3000000000LL 13000000000 x3000000000 1e+3000000000",
      ".3000000000 3000000000.0 \"3000000000\" /* 3000000000 */ // \\\n3000000000",
      " # include \"a\\eeprom.h\"\n#pragma x 3000000000\n#define F \"a\\e.H\"",
      "R\"x(\\e)\" \"\\e\")x\"",
      "it's \\e",
      "\"\\",
      "/*"};
  for (size_t i = 0; i < CCRH_COUNT(sources); i++)
    assert_respelled(sources[i], sources[i]);
  assert_false(ccrh_may_need_respelling(ccrh_span_of("\"\\n\" 1234567890 0x12345678"), true));
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(foreign_escapes_lose_their_backslash),
                                     cmocka_unit_test(large_decimals_become_hexadecimal),
                                     cmocka_unit_test(the_rest_stays)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
