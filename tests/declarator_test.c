/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/declarator.h"

#include "unit.h"

static void tells_declarations_from_calls(void **state)
{
  (void)state;
  static const struct {
    const char *before, *after;
    bool is_declarator;
    const char *type;
  } cases[] = {{"void ", "();", true, ""},
               {"", " (long a)", true, ""},
               {"extern u32 ", "(u32);", false, "u32"},
               {"u32 ", "(u32);", false, "u32"},
               {"  return ", "(x);", false, ""},
               {"  else ", "();", false, ""},
               {"(void)", "();", false, ""},
               {"long x = ", "((long)y);", false, ""},
               {"", "(long(x));", false, ""},
               {"#ifdef ", "", false, ""},
               {"#define OFF ", "()", false, ""}};
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    struct ccrh_span type;
    assert_int_equal(
        ccrh_is_declarator(ccrh_span_of(cases[i].before), ccrh_span_of(cases[i].after), &type),
        cases[i].is_declarator);
    assert_true(ccrh_span_is(type, cases[i].type));
  }
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(tells_declarations_from_calls)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
