/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/section_choice.h"

#include "unit.h"

static const char *name_of(struct ccrh_section section)
{
  static char name[CCRH_SECTION_NAME_SIZE];
  ccrh_format_section(&section, name);
  return name;
}

static void every_name_reads_back(void **state)
{
  (void)state;
  static const unsigned cores[] = {CCRH_NO_CORE, CCRH_FIRST_CORE, CCRH_LAST_CORE, CCRH_COMMON_CORE};
  for (size_t i = 0; i < CCRH_ATTRIBUTE_COUNT; i++)
    for (unsigned variant = 0; variant < 24; variant++) {
      const struct ccrh_attribute *attribute = &ccrh_attributes[i];
      struct ccrh_section read,
          written = {ccrh_span_of("a.data_1.pm2"), attribute, variant % 2 && attribute->bss_section,
                     variant / 8, cores[variant / 2 % 4]};
      assert_true(ccrh_parse_section(name_of(written), &read));
      assert_true(ccrh_span_is(read.user, "a.data_1.pm2"));
      assert_ptr_equal(read.attribute, attribute);
      assert_int_equal(read.bss, written.bss);
      assert_int_equal(read.stuffed, written.stuffed);
      assert_int_equal(read.core, written.core);
    }
}

static void a_foreign_name_still_shows_its_core(void **state)
{
  (void)state;
  struct ccrh_section section;
  assert_false(ccrh_parse_section(".rodata", &section));
  assert_false(ccrh_parse_section("vectors.pm3", &section));
  assert_int_equal(ccrh_core_number(section.core), 3);
}

static void suffixes_come_in_order(void **state)
{
  (void)state;
  struct ccrh_options options = {.multi_level = true, .stuff = CCRH_STUFF_BSS};
  struct ccrh_problem problem;
  assert_true(ccrh_finish_options(&options, &problem));
  struct ccrh_setting none = {0},
                      named = {ccrh_find_attribute(ccrh_span_of("gp_disp16")), ccrh_span_of("2nd")};
  struct ccrh_object half = {CCRH_DATA, false, 2}, set = {CCRH_DATA, true, 2};
  assert_string_equal(name_of(ccrh_place(&options, half, named, CCRH_FIRST_CORE + 7)),
                      "_2nd.sbss_2.pm7");
  assert_string_equal(name_of(ccrh_place(&options, set, none, CCRH_NO_CORE)), ".data.cmn");
  assert_string_equal(name_of(ccrh_place_image(&options)), ".const.cmn");
}

static void section_symbols_are_told_by_their_shape(void **state)
{
  (void)state;
  static const char *const yes[] = {"__S_text", "__Ecan_data_R", "__Sa_b_sbss32_2_pm0", "__s.const",
                                    "__ecan.bss_1.pm2"};
  static const char *const no[] = {
      "", "__", "__S", "_S_text", "__Stext", "__Speed_context", "__sensor_data", "__T_text"};
  for (size_t i = 0; i < CCRH_COUNT(yes); i++)
    assert_true(ccrh_is_section_symbol(yes[i]));
  for (size_t i = 0; i < CCRH_COUNT(no); i++)
    assert_false(ccrh_is_section_symbol(no[i]));
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_name_reads_back),
                                     cmocka_unit_test(a_foreign_name_still_shows_its_core),
                                     cmocka_unit_test(section_symbols_are_told_by_their_shape),
                                     cmocka_unit_test(suffixes_come_in_order)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
