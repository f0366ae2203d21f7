/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/section_pragma.h"

#include "unit.h"

#include <stdio.h>

static struct ccrh_problem problem;

/* What the pragma does to each kind: "-" keeps it, "0" resets it. Null when it is refused. */
static const char *effect_of(const char *text)
{
  struct ccrh_options options = {0};
  struct ccrh_directive directive;
  assert_true(ccrh_finish_options(&options, &problem));
  if (!ccrh_parse_section_pragma(text, &options, &directive, &problem))
    return NULL;
  static char effect[CCRH_KINDS * CCRH_SECTION_NAME_SIZE];
  size_t used = 0;
  for (size_t kind = 0; kind < CCRH_KINDS; kind++) {
    struct ccrh_section section = {.user = directive.settings[kind].user,
                                   .attribute = directive.settings[kind].attribute};
    char name[CCRH_SECTION_NAME_SIZE] = {directive.changes[kind] ? '0' : '-'};
    if (section.attribute)
      ccrh_format_section(&section, name);
    used += (size_t)snprintf(effect + used, sizeof effect - used, kind ? " %s" : "%s", name);
  }
  return effect;
}

static void each_form_changes_its_kinds(void **state)
{
  (void)state;
  static const char *const cases[][2] = {{"", "0 0 0"},
                                         {"default", "0 0 0"},
                                         {"can", "can.text can.data can.const"},
                                         {"data", "data.text data.data data.const"},
                                         {"CONST", "CONST.text CONST.data CONST.const"},
                                         {"08", "_08.text _08.data _08.const"},
                                         {"text", ".text - -"},
                                         {"text\"a@b.c\"", "a@b.c.text - -"},
                                         {"gp_disp16 \"x\"", "- x.sdata 0"},
                                         {"const \"x\"", "- 0 x.const"},
                                         {"data r0_disp23", "- .zdata23 -"},
                                         {"const const \"x\"", "- - x.const"},
                                         {"text default", "0 - -"},
                                         {"data default", "- 0 -"},
                                         {"const default", "- - 0"}};
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    assert_string_equal(effect_of(cases[i][0]), cases[i][1]);
    assert_null(problem.format);
  }
}

static void a_refusal_points_at_its_cause(void **state)
{
  (void)state;
  static const char *const cases[][2] = {{"\"x\"", "\"x\""},
                                         {"default x", "x"},
                                         {"text x", "x"},
                                         {"text \"x", "\"x"},
                                         {"text \"\"", "\"\""},
                                         {"text \"a b\"", "a b"},
                                         {"text \"x\" y", "y"},
                                         {"data const", "const"},
                                         {"const gp_disp16", "gp_disp16"},
                                         {"a-b", "a-b"},
                                         {"ep_disp4", "ep_disp4"},
                                         {".data", ".data"},
                                         {"r0_disp32 \".relay\"", ".relay"}};
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    assert_null(effect_of(cases[i][0]));
    assert_true(ccrh_span_is(problem.culprit, cases[i][1]));
  }
}

static void a_misspelled_attribute_gets_a_suggestion(void **state)
{
  (void)state;
  assert_non_null(effect_of("gp_disp61"));
  assert_string_equal(problem.suggestion, "gp_disp16");
  assert_null(effect_of("zcnost \"x\""));
  assert_string_equal(problem.suggestion, "zconst");
}

static void the_name_limit_is_exact(void **state)
{
  (void)state;
  char name[CCRH_NAME_LIMIT + 2] = {0};
  memset(name, '1', CCRH_NAME_LIMIT);
  assert_non_null(effect_of(name));
  name[CCRH_NAME_LIMIT] = '1';
  assert_null(effect_of(name));
}

static void pmodule_takes_one_core(void **state)
{
  (void)state;
  unsigned core;
  assert_true(ccrh_parse_pmodule_pragma("pm255", &core, &problem));
  assert_int_equal(ccrh_core_number(core), 255);
  assert_true(ccrh_parse_pmodule_pragma("pm0", &core, &problem));
  assert_int_equal(core, CCRH_FIRST_CORE);
  assert_true(ccrh_parse_pmodule_pragma("cmn", &core, &problem));
  assert_int_equal(core, CCRH_COMMON_CORE);
  static const char *const bad[] = {"", "pm", "pm00", "pm01", "pm256", "PM1", "pm1x", "pm1 pm2"};
  for (size_t i = 0; i < CCRH_COUNT(bad); i++)
    assert_false(ccrh_parse_pmodule_pragma(bad[i], &core, &problem));
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(each_form_changes_its_kinds),
                                     cmocka_unit_test(a_refusal_points_at_its_cause),
                                     cmocka_unit_test(a_misspelled_attribute_gets_a_suggestion),
                                     cmocka_unit_test(the_name_limit_is_exact),
                                     cmocka_unit_test(pmodule_takes_one_core)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
