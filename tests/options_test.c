/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/options.h"

#include "unit.h"

static struct ccrh_options options;
static struct ccrh_problem problem;

static bool parse_all(const char *const *texts)
{
  options = (struct ccrh_options){0};
  for (; *texts; texts++)
    if (!ccrh_parse_option(&options, *texts, &problem))
      return false;
  return ccrh_finish_options(&options, &problem);
}

#define PARSE(...) parse_all((const char *const[]){__VA_ARGS__, NULL})

static void assert_defaults(const char *text, const char *data, const char *constant)
{
  assert_string_equal(options.defaults[CCRH_TEXT]->name, text);
  assert_string_equal(options.defaults[CCRH_DATA]->name, data);
  assert_string_equal(options.defaults[CCRH_CONST]->name, constant);
}

static void defaults_follow_the_options(void **state)
{
  (void)state;
  assert_true(PARSE("verbose"));
  assert_defaults("text", "r0_disp32", "const");
  assert_int_equal(options.conditions, CCRH_GP_FIXED);
  assert_true(PARSE("pic", "pirod"));
  assert_defaults("pctext", "r0_disp32", "pcconst32");
  assert_true(PARSE("pid"));
  assert_defaults("text", "gp_disp32", "const");
  assert_true(PARSE("Xsection=data=ep_disp23,const=zconst"));
  assert_defaults("text", "ep_disp23", "zconst");
  assert_int_equal(options.conditions, CCRH_GP_FIXED | CCRH_EP_FIXED);
}

static void stuff_accumulates_and_the_last_choice_wins(void **state)
{
  (void)state;
  assert_true(PARSE("stuff=bss", "stuff=const", "r4=fix", "r4=none"));
  assert_int_equal(options.stuff, CCRH_STUFF_BSS | CCRH_STUFF_CONST);
  assert_int_equal(options.conditions, 0);
  assert_true(PARSE("stuff"));
  assert_int_equal(options.stuff, CCRH_STUFF_BSS | CCRH_STUFF_DATA | CCRH_STUFF_CONST);
}

static void a_refusal_names_its_cause(void **state)
{
  (void)state;
  static const struct {
    const char *first, *second, *culprit;
  } cases[] = {{"Xep", NULL, "Xep"},
               {"Xep=", NULL, ""},
               {"Xep=fixed", NULL, "fixed"},
               {"xep=fix", NULL, "xep"},
               {"pid=1", NULL, "pid"},
               {"stuff=bss,text", NULL, "text"},
               {"Xsection=text=text", NULL, "text=text"},
               {"Xsection=data=r0_disp32", NULL, "r0_disp32"},
               {"Xsection=const=gp_disp16", NULL, "gp_disp16"},
               {"Xsection=const=pcconst16", NULL, "pcconst16"},
               {"Xsection=data=r0_disp16", "pid", "r0_disp16"},
               {"Xsection=data=gp_disp16", "r4=none", "gp_disp16"},
               {"Xsection=data=ep_disp16", "Xep=callee", "Xep=callee"},
               {"pirod", NULL, "pirod"},
               {"pid", "r4=none", "pid"},
               {"pid", "access=absolute", "pid"}};
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    assert_false(PARSE(cases[i].first, cases[i].second));
    assert_string_equal(problem.words[0], cases[i].culprit);
  }
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(defaults_follow_the_options),
                                     cmocka_unit_test(stuff_accumulates_and_the_last_choice_wins),
                                     cmocka_unit_test(a_refusal_names_its_cause)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
