/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit.h"

#include "base/gcc_configuration.h"

static void paths_do_not_count(void **state)
{
  (void)state;
  assert_true(ccrh_is_same_configuration("", ""));
  assert_true(
      ccrh_is_same_configuration("--prefix=/build/placeholder --target=v850-elf --libdir=/a",
                                 "--prefix=/opt --target=v850-elf --libdir=/opt/lib"));
}

static void all_else_counts(void **state)
{
  (void)state;
  assert_false(ccrh_is_same_configuration("--prefix=/a --target=v850", "--prefix=/b --target=arm"));
  assert_false(ccrh_is_same_configuration("--prefix=/a", "--prefix=/a --enable-checking"));
  assert_false(ccrh_is_same_configuration("--prefix=/a --enable-checking", "--prefix=/a"));
  assert_false(ccrh_is_same_configuration("--with-isl=/usr", "--with-isl=no"));
  assert_false(ccrh_is_same_configuration("--prefix=/a", "--libdir=/a"));
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(paths_do_not_count),
                                     cmocka_unit_test(all_else_counts)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
