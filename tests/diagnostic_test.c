/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit.h"

#include "base/report.h"
#include "host/console.h"

static char messages[1 << 15];

static void listen_to_console(void)
{
  static FILE *stream;
  if (stream)
    fclose(stream);
  memset(messages, 0, sizeof messages);
  stream = fmemopen(messages, sizeof messages - 1, "w");
  assert_non_null(stream);
  setbuf(stream, NULL);
  open_console("t", stream);
}

static void a_problem_is_printed_with_its_origins(void **state)
{
  (void)state;
  listen_to_console();
  struct ccrh_origin include = {.location = {.file = "boot.asm", .line = 2}};
  struct ccrh_origin call = {"SAVE", {.file = "a.inc", .line = 9, .column = 5, .origin = &include}};
  struct ccrh_problem problem;
  ccrh_complain(&problem, "bad %qs in %<$%s%>; write %s", ccrh_span_of("%n%qs"), "if", "1");
  struct ccrh_location location = {.file = "a.inc", .line = 3, .column = 12, .origin = &call};
  assert_true(ccrh_report(CCRH_SEVERITY_ERROR, location, &problem));
  assert_true(ccrh_report_text(CCRH_SEVERITY_WARNING, (struct ccrh_location){.file = "b"}, "5%s"));
  report_note("%d%%", 7);
  assert_string_equal(messages, "t: a.inc:3:12: error: bad '%n%qs' in '$if'; write 1\n"
                                "t: a.inc:9:5: note: in expansion of macro 'SAVE'\n"
                                "t: boot.asm:2: note: in the file included here\n"
                                "t: b: warning: 5%s\n"
                                "t: note: 7%\n");
  assert_int_equal(ccrh_error_count(), 1);
}

static void the_last_error_shown_keeps_its_notes(void **state)
{
  (void)state;
  listen_to_console();
  struct ccrh_origin call = {.macro = "M"};
  for (int i = 1; i <= 102; i++)
    assert_int_equal(ccrh_report_text(CCRH_SEVERITY_ERROR, (struct ccrh_location){.origin = &call},
                                      i < 100 ? "early" : "late"),
                     i <= 100);
  report_warning("unseen");
  assert_string_equal(strstr(messages, "late"),
                      "late\n"
                      "t: note: in expansion of macro 'M'\n"
                      "t: error: too many errors; the rest are not shown\n");
  assert_int_equal(ccrh_error_count(), 102);
}

static void a_long_message_is_cut(void **state)
{
  (void)state;
  listen_to_console();
  report_error("%05000d", 1);
  assert_string_equal(messages + strlen("t: error: ") + 4094, "0...\n");
  char text[6];
  struct ccrh_diagnostic diagnostic = {.format = "a %qs", .words = {"b"}};
  assert_true(ccrh_render_message(&diagnostic, text, 6));
  assert_false(ccrh_render_message(&diagnostic, text, 5));
  assert_string_equal(text, "a 'b");
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_problem_is_printed_with_its_origins),
                                     cmocka_unit_test(the_last_error_shown_keeps_its_notes),
                                     cmocka_unit_test(a_long_message_is_cut)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
