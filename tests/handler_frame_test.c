/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/handler_frame.h"

#include "unit.h"

#include <stdio.h>

static const char *text_of(const struct ccrh_frame_code *code)
{
  static char text[1024];
  int length = 0;
  for (unsigned i = 0; i < code->count; i++)
    length +=
        snprintf(text + length, sizeof text - length, "%s%s", i ? "\n\t" : "", code->steps[i].text);
  return length ? text : "";
}

static void frames_keep_the_stack_aligned(void **state)
{
  (void)state;
  struct ccrh_handler handler = {.omits_callt = true};
  struct ccrh_frame frame;
  ccrh_build_frame(&handler, (struct ccrh_frame_request){UINT32_MAX, 4, false}, &frame);
  assert_int_equal(frame.size, 68);
  ccrh_build_frame(&handler, (struct ccrh_frame_request){UINT32_MAX, 8, false}, &frame);
  assert_int_equal(frame.size, 72);
  ccrh_build_frame(&handler, (struct ccrh_frame_request){1U << 10 | 1U << 11 | 1U << 20, 4, false},
                   &frame);
  assert_string_equal(text_of(&frame.entry), "add -8, sp\n\tst.dw r10, 0[sp]");
  assert_string_equal(text_of(&frame.exit), "ld.dw 0[sp], r10\n\tadd 8, sp\n\teiret");
}

static void a_g4_saves_the_fxu_and_no_fpepc(void **state)
{
  (void)state;
  struct ccrh_handler handler = {
      .omits_callt = true, .lacks_fpepc = true, .saves_fpu = CCRH_YES, .saves_fxu = CCRH_YES};
  struct ccrh_frame frame;
  ccrh_build_frame(&handler, (struct ccrh_frame_request){1U << 10 | 1U << 11, 4, false}, &frame);
  assert_string_equal(text_of(&frame.entry),
                      "movea -20, sp, sp\n\tst.dw r10, 12[sp]\n\t"
                      "stsr 6, r10, 10\n\tstsr 13, r11, 10\n\tst.dw r10, 0[sp]\n\t"
                      "stsr 6, r10, 0\n\tst.w r10, 8[sp]");
  assert_string_equal(text_of(&frame.exit),
                      "ld.dw 0[sp], r10\n\tldsr r10, 6, 10\n\tldsr r11, 13, 10\n\t"
                      "ld.w 8[sp], r10\n\tldsr r10, 6, 0\n\t"
                      "ld.dw 12[sp], r10\n\tmovea 20, sp, sp\n\teiret");
}

static void a_bank_leaves_only_what_it_lacks(void **state)
{
  (void)state;
  struct ccrh_handler handler = {.has_bank = true,
                                 .lacks_fpepc = true,
                                 .nesting = CCRH_NESTING,
                                 .saves_fpu = CCRH_YES,
                                 .parameter_count = 1,
                                 .parameters = {CCRH_FXXC}};
  struct ccrh_frame frame;
  ccrh_build_frame(&handler, (struct ccrh_frame_request){UINT32_MAX, 4, false}, &frame);
  assert_string_equal(text_of(&frame.entry), "add -8, sp\n\tstsr 16, r6, 0\n\tstsr 17, r7, 0\n\t"
                                             "st.dw r6, 0[sp]\n\tstsr 12, r6, 10\n\tei");
  assert_string_equal(text_of(&frame.exit),
                      "di\n\tld.dw 0[sp], r6\n\tldsr r6, 16, 0\n\tldsr r7, 17, 0\n\t"
                      ".hword 0x7e0, 0x8160 # resbank\n\teiret");
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(frames_keep_the_stack_aligned),
                                     cmocka_unit_test(a_g4_saves_the_fxu_and_no_fpepc),
                                     cmocka_unit_test(a_bank_leaves_only_what_it_lacks)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
