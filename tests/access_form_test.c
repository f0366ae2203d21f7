/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/attribute.h"

#include "unit.h"

static enum ccrh_form_id form_of(const char *attribute, enum ccrh_operation operation,
                                 unsigned size, unsigned alignment)
{
  return ccrh_direct_form(ccrh_find_attribute(ccrh_span_of(attribute)),
                          (struct ccrh_access){operation, size}, alignment);
}

static void two_bytes_only_where_the_whole_section_is_in_reach(void **state)
{
  (void)state;
  assert_int_equal(form_of("ep_disp4", CCRH_LOAD_UNSIGNED, 1, 1), CCRH_FORM_SLD_BU);
  assert_int_equal(form_of("ep_disp5", CCRH_LOAD_UNSIGNED, 1, 1), CCRH_FORM_16);
  assert_int_equal(form_of("ep_disp5", CCRH_LOAD_UNSIGNED, 2, 2), CCRH_FORM_SLD_HU);
  assert_int_equal(form_of("ep_disp7", CCRH_LOAD_UNSIGNED, 2, 2), CCRH_FORM_16_EVEN);
  assert_int_equal(form_of("ep_disp7", CCRH_STORE, 1, 1), CCRH_FORM_SLD_B);
  assert_int_equal(form_of("ep_disp8", CCRH_STORE, 1, 1), CCRH_FORM_16);
  assert_int_equal(form_of("ep_disp8", CCRH_LOAD, 4, 4), CCRH_FORM_SLD_W);
}

static void an_offset_never_spills_into_the_opcode(void **state)
{
  (void)state;
  assert_int_equal(form_of("ep_disp8", CCRH_LOAD, 4, 2), CCRH_FORM_16_EVEN);
  assert_int_equal(form_of("gp_disp16", CCRH_LOAD, 2, 1), CCRH_FORMS);
  assert_int_equal(form_of("gp_disp23", CCRH_STORE, 4, 4), CCRH_FORM_23_EVEN);
}

static void bit_operations_have_only_the_16_bit_form(void **state)
{
  (void)state;
  assert_int_equal(form_of("ep_disp4", CCRH_SET_BIT, 1, 1), CCRH_FORM_16);
  assert_int_equal(form_of("gp_disp23", CCRH_CLEAR_BIT, 1, 1), CCRH_FORMS);
}

static void mnemonics_follow_the_form(void **state)
{
  (void)state;
  struct ccrh_access load = {CCRH_LOAD_UNSIGNED, 2};
  assert_string_equal(ccrh_mnemonic(load, CCRH_FORM_SLD_HU), "sld.hu");
  assert_string_equal(ccrh_mnemonic(load, CCRH_FORM_23_EVEN), "ld.hu");
  assert_string_equal(ccrh_mnemonic((struct ccrh_access){CCRH_SET_BIT, 1}, CCRH_FORM_16), "set1");
}

static void lo_is_unsafe_in_byte_instructions_but_ld_bu(void **state)
{
  (void)state;
  assert_true(ccrh_can_use_lo((struct ccrh_access){CCRH_LOAD_UNSIGNED, 1}));
  assert_true(ccrh_can_use_lo((struct ccrh_access){CCRH_STORE, 2}));
  assert_false(ccrh_can_use_lo((struct ccrh_access){CCRH_LOAD, 1}));
  assert_false(ccrh_can_use_lo((struct ccrh_access){CCRH_STORE, 1}));
  assert_false(ccrh_can_use_lo((struct ccrh_access){CCRH_SET_BIT, 1}));
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(two_bytes_only_where_the_whole_section_is_in_reach),
      cmocka_unit_test(an_offset_never_spills_into_the_opcode),
      cmocka_unit_test(bit_operations_have_only_the_16_bit_form),
      cmocka_unit_test(mnemonics_follow_the_form),
      cmocka_unit_test(lo_is_unsafe_in_byte_instructions_but_ld_bu)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
