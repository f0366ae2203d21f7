/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What object files hold. The literal texts here must stay readable in every later release. */
#include "ccrh/note.h"
#include "ccrh/offset_symbol.h"

#include "unit.h"

static void the_note_is_written_and_read(void **state)
{
  (void)state;
  char text[CCRH_NOTE_SIZE];
  unsigned conditions;
  ccrh_format_note(CCRH_EP_FIXED | CCRH_PIC, text);
  assert_string_equal(text, "Xep=fix r4=none pid=0");
  assert_true(ccrh_parse_note(ccrh_span_of("Xep=callee r4=fix later=1 pid=1"), &conditions));
  assert_int_equal(conditions, CCRH_GP_FIXED | CCRH_PID);
  assert_false(ccrh_parse_note(ccrh_span_of("Xep=fix r4=fix"), &conditions));
}

static void an_offset_symbol_is_read(void **state)
{
  (void)state;
  struct ccrh_offset offset;
  assert_true(ccrh_parse_offset("_count.0.m8.ep8w.ccrh_offset", &offset));
  assert_true(ccrh_span_is(offset.symbol, "_count.0"));
  assert_int_equal(offset.addend, -8);
  assert_int_equal(offset.base, CCRH_BASE_EP);
  assert_int_equal(offset.form, CCRH_FORM_SLD_W);
}

static void other_symbols_are_no_offsets(void **state)
{
  (void)state;
  static const char *const names[] = {"_x",
                                      ".ccrh_offset",
                                      ".0.gp16.ccrh_offset",
                                      "_x.gp16.ccrh_offset",
                                      "_x.00.gp16.ccrh_offset",
                                      "_x.0.sp16.ccrh_offset",
                                      "_x.0.gp17.ccrh_offset",
                                      "_x.4294967296.gp16.ccrh_offset"};
  struct ccrh_offset offset;
  for (size_t i = 0; i < CCRH_COUNT(names); i++)
    assert_false(ccrh_parse_offset(names[i], &offset));
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_note_is_written_and_read),
                                     cmocka_unit_test(an_offset_symbol_is_read),
                                     cmocka_unit_test(other_symbols_are_no_offsets)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
