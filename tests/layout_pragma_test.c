/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/layout_pragma.h"

#include "unit.h"

static struct ccrh_problem problem;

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

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(reads_layout_pragmas)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
