/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit.h"

#include "size/print.h"

#include <locale.h>

static char output[4096];

static void print_with(void (*print)(FILE *, const struct usage *, struct report_options),
                       const struct usage *usage)
{
  FILE *out = fmemopen(output, sizeof output, "w");
  print(out, usage, (struct report_options){.most_symbols = 1});
  fclose(out);
}

static void json_escapes_what_a_name_may_hold(void **state)
{
  (void)state;
  assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
  struct usage usage = {0};
  APPEND(usage.symbols,
         (struct sized_symbol){
             .name = "gr\xc3\xb6\xc3\x9f", .section = "a\"b", .file = "c\\d\n\x83.o", .size = 4});
  print_with(print_json, &usage);
  assert_non_null(strstr(output, "{\"name\": \"gr\xc3\xb6\xc3\x9f\", \"section\": \"a\\u0022b\", "
                                 "\"file\": \"c\\u005cd\\u000a\\ufffd.o\", \"size\": 4}"));
}

static void bars_show_any_use_and_stop_at_full(void **state)
{
  (void)state;
  struct usage usage = {0};
  APPEND(usage.fills, (struct fill){MEMORY_ROM, NULL, 1, UINT64_C(1) << 32});
  APPEND(usage.fills, (struct fill){MEMORY_RAM, NULL, 300, 200});
  print_with(print_tables, &usage);
  assert_non_null(strstr(output, "ROM [#.............................]   0.0%  1 of 4294967296\n"
                                 "RAM [##############################] 150.0%  300 of 200\n"));
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(json_escapes_what_a_name_may_hold),
      cmocka_unit_test(bars_show_any_use_and_stop_at_full),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
