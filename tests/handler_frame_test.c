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
  ccrh_build_frame(&handler, UINT32_MAX, 4, &frame);
  assert_int_equal(frame.size, 68);
  ccrh_build_frame(&handler, UINT32_MAX, 8, &frame);
  assert_int_equal(frame.size, 72);
  ccrh_build_frame(&handler, 1U << 10 | 1U << 11 | 1U << 20, 4, &frame);
  assert_string_equal(text_of(&frame.entry), "add -8, sp\n\tst.dw r10, 0[sp]");
  assert_string_equal(text_of(&frame.exit), "ld.dw 0[sp], r10\n\tadd 8, sp\n\teiret");
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(frames_keep_the_stack_aligned)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
