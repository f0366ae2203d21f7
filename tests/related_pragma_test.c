/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/function_pragma.h"
#include "ccrh/layout_pragma.h"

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

static void reads_layout_pragmas(void **state)
{
  (void)state;
  struct ccrh_pack pack;
  assert_true(ccrh_parse_pack_pragma("( push , name , 16 )", &pack, &problem));
  assert_true(pack.action == CCRH_PACK_PUSH && pack.alignment == 16 && !pack.is_bare);
  assert_true(ccrh_span_is(pack.id, "name"));
  assert_false(ccrh_parse_pack_pragma("(pop, 2)", &pack, &problem));
  assert_false(ccrh_parse_pack_pragma("0", &pack, &problem));

  enum ccrh_choice left;
  assert_true(ccrh_parse_bit_order_pragma("", &left, &problem) && left == CCRH_UNSAID);
  assert_true(ccrh_parse_bit_order_pragma("left", &left, &problem) && left == CCRH_YES);
  assert_false(ccrh_parse_bit_order_pragma("left right", &left, &problem));

  struct ccrh_address_range range;
  assert_true(ccrh_parse_register_group_pragma("010, 0x10, id=\"a_1\"", &range, &problem));
  assert_true(range.first == 8 && range.last == 16);
  assert_false(ccrh_parse_register_group_pragma("1, 2, id=\"a", &range, &problem));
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
  assert_string_equal(frame.entry, "add -8, sp\n\tst.dw r10, 0[sp]");
  assert_string_equal(frame.exit, "ld.dw 0[sp], r10\n\tadd 8, sp\n\teiret");
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reads_handlers), cmocka_unit_test(reads_other_settings),
      cmocka_unit_test(refuses_with_the_culprit), cmocka_unit_test(reads_layout_pragmas),
      cmocka_unit_test(frames_keep_the_stack_aligned)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
