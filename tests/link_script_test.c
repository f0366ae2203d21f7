/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a generated script defines and asserts. Users keep scripts, and link them with start-up code
   and a runtime that name these symbols, so the literal texts here must stay. */
#include "unit.h"

#include "host/console.h"
#include "link/layout/output_sections.h"
#include "link/layout/section_order.h"
#include "link/options/command_line.h"
#include "link/script/offset_definitions.h"
#include "link/script/script.h"

/* Code and data, and variables in .sbss and .tbss8 that the code reaches by offsets. */
static struct program sample_program(void)
{
  enum { CODE = SHF_ALLOC | SHF_EXECINSTR, DATA = SHF_ALLOC | SHF_WRITE };
  static struct elf_section sections[] = {
      {.name = ".text", .type = SHT_PROGBITS, .flags = CODE, .size = 2},
      {.name = "can.data", .type = SHT_PROGBITS, .flags = DATA, .size = 4},
      {.name = ".sbss", .type = SHT_NOBITS, .flags = DATA, .size = 8},
      {.name = ".tbss8", .type = SHT_NOBITS, .flags = DATA, .size = 4},
  };
  static const struct elf_symbol symbols[] = {
      {.name = "_x", .section = &sections[2], .is_defined = true},
      {.name = "_y", .section = &sections[3], .is_defined = true},
      {.name = "_x.4.gp16h.ccrh_offset"},
      {.name = "_y.0.ep8w.ccrh_offset"},
  };
  static const struct elf_file file = {.name = "a.o", .sections = {sections, CCRH_COUNT(sections)}};
  static struct object object = {&file, true};
  static struct symbol globals[CCRH_COUNT(symbols)];
  struct program program = {.objects = {&object, 1}, .symbols = {globals, CCRH_COUNT(globals)}};
  for (size_t i = 0; i < CCRH_COUNT(symbols); i++) {
    globals[i] = (struct symbol){.name = symbols[i].name,
                                 .definition = symbols[i].is_defined ? &symbols[i] : NULL,
                                 .definer = &object,
                                 .user = &object};
    table_put(&program.symbols_by_name, globals[i].name, &globals[i]);
  }
  return program;
}

static char script[1 << 15];

static void write_sample(bool has_only_offsets)
{
  static const char *const arguments[] = {
      "-start=.text,.const,*.data/0,*.R,*bss*/FEDE0000", "-rom=*.data=*.data.R",
      "-cpu=ROM=0-FFFF,RAM=FEDE0000-FEDEFFFF", "--startup", "--heap=16"};
  open_console("t", stderr);
  struct link_options options;
  parse_link_options(&options, arguments, CCRH_COUNT(arguments), NULL);
  struct program program = sample_program();
  struct layout layout = {.options = &options, .program = &program};
  collect_sections(&layout);
  place_sections(&layout);
  FILE *out = fmemopen(script, sizeof script, "w");
  if (has_only_offsets)
    write_offsets(out, &program, (struct offset_context){.may_drop = true});
  else
    write_script(out, &layout, true);
  fclose(out);
  assert_int_equal(ccrh_error_count(), 0);
}

static void assert_has(const char *text)
{
  if (!strstr(script, text))
    fail_msg("the script lacks:\n%s", text);
}

static void sections_have_their_symbols_and_rows(void **state)
{
  (void)state;
  write_sample(false);
  /* By this, a later release knows a script that it may overwrite. */
  assert_has("/* SPDX-License-Identifier: 0BSD */\n/* Written by ccrh-link ");
  assert_has("  can.data.R : AT(__ccrh.rom.can.data) ALIGN(4)\n");
  assert_has("__scan.data = LOADADDR(can.data.R);\n"
             "__Scan_data = LOADADDR(can.data.R);\n"
             "__ecan.data = LOADADDR(can.data.R) + SIZEOF(can.data.R);\n"
             "__Ecan_data = LOADADDR(can.data.R) + SIZEOF(can.data.R);\n");
  assert_has("__scan.data.R = ADDR(can.data.R);\n__Scan_data_R = ADDR(can.data.R);\n");
  assert_has("    LONG(LOADADDR(can.data.R)) LONG(LOADADDR(can.data.R) + SIZEOF(can.data.R)) "
             "LONG(ADDR(can.data.R))\n");
  assert_has("    LONG(ADDR(.sbss)) LONG(ADDR(.sbss) + SIZEOF(.sbss))\n");
}

static void the_runtime_finds_its_symbols(void **state)
{
  (void)state;
  write_sample(false);
  assert_has("\n__s.INIT_DSEC.const = ADDR(.INIT_DSEC.const);\n");
  assert_has("\n__e.INIT_BSEC.const = ADDR(.INIT_BSEC.const) + SIZEOF(.INIT_BSEC.const);\n");
  assert_has("\n__e.stack.bss = ADDR(.stack.bss) + SIZEOF(.stack.bss);\n");
  assert_has("\n__s.heap.bss = ADDR(.heap.bss);\n");
  assert_has("PROVIDE(___dso_handle = 0);\n"
             "PROVIDE(_heap_start = ADDR(.heap.bss));\n"
             "PROVIDE(__ccrh.main_core.s.INIT_DSEC = 0);\n"
             "PROVIDE(__ccrh.main_core.e.INIT_DSEC = 0);\n"
             "PROVIDE(__ccrh.main_core.s.INIT_BSEC = 0);\n"
             "PROVIDE(__ccrh.main_core.e.INIT_BSEC = 0);\n"
             "ENTRY(_start)\n");
  assert_has("PROVIDE(__ctbp = .);\n");
  assert_has("PROVIDE(___ctors = ALIGN(4));\n");
  assert_has("PROVIDE(___init_array_start = ALIGN(4));\n");
  assert_has("    __ccrh.small_data.start = .;\n");
  assert_has("    __ccrh.small_data.end = .;\n");
}

static void the_bases_have_both_names(void **state)
{
  (void)state;
  write_sample(false);
  assert_has("PROVIDE(__gp_data = DEFINED(__gp) ? __gp :\n");
  assert_has("PROVIDE(__gp = __gp_data);\n"
             "ASSERT(ABSOLUTE(__gp_data) == ABSOLUTE(__gp), \"__gp_data and __gp differ\")\n"
             "ASSERT((ABSOLUTE(__gp_data) & 1) == 0, \"__gp_data must be a multiple of 2\")\n");
  assert_has("PROVIDE(__ep_data = DEFINED(__ep) ? __ep :\n");
  assert_has("PROVIDE(__ep = __ep_data);\n");
  assert_has("PROVIDE(__pc_data = 0);\n");
}

static void overlaps_ranges_and_reach_are_asserted(void **state)
{
  (void)state;
  write_sample(false);
  assert_has("ASSERT(__ccrh.group.2.end == 0xfede0000 || __ccrh.top <= 0xfede0000,\n");
  assert_has("ASSERT(SIZEOF(can.data.R) == 0 ||\n"
             "  (LOADADDR(can.data.R) >= 0x0 && LOADADDR(can.data.R) + SIZEOF(can.data.R) - 1 <= "
             "0xffff),\n"
             "  \"can.data does not fit in the -cpu ranges that suit it: ROM=0-ffff\")\n");
  assert_has("ASSERT(SIZEOF(.sbss) == 0 ||\n"
             "  ((ABSOLUTE(ADDR(.sbss)) - ABSOLUTE(__gp_data) + 0x8000) & 0xffffffff) + "
             "SIZEOF(.sbss) <= 0x10000,\n"
             "  \".sbss is out of the reach of gp_disp16 from __gp_data\")\n");
}

static void offsets_are_checked_and_defined(void **state)
{
  (void)state;
  write_sample(false);
  assert_has(
      "PROVIDE(_x.4.gp16h.ccrh_offset =\n"
      "  !ASSERT(ABSOLUTE(_x) == 0x0 || ((ABSOLUTE(_x) + 0x4 - ABSOLUTE(__gp_data) + 0x8000) & "
      "0xffffffff) <= 0xffff,\n"
      "    \"error: 'x' in .sbss is out of reach: a.o needs it within -32768 to 32766 bytes of "
      "__gp_data\") ? 0 :\n"
      "  !ASSERT(ABSOLUTE(_x) == 0x0 || ((ABSOLUTE(_x) + 0x4 - ABSOLUTE(__gp_data)) & 1) == 0,\n"
      "    \"error: 'x' in .sbss is misaligned: a.o needs it at a multiple of 2 bytes from "
      "__gp_data\") ? 0 :\n"
      "  (ABSOLUTE(_x) + 0x4 - ABSOLUTE(__gp_data)) & 0xfffffffe);\n");
  assert_has("  ((ABSOLUTE(_y) - ABSOLUTE(__ep_data)) & 0xfc) >> 1);\n");
  /* Another build's script has GNU's names for the bases, unless its objects use rlink's. */
  write_sample(true);
  assert_has("  (ABSOLUTE(_x) + 0x4 - ABSOLUTE(__gp)) & 0xfffffffe);\n");
  assert_has("  ((ABSOLUTE(_y) - ABSOLUTE(__ep)) & 0xfc) >> 1);\n");
}

int main(void)
{
  const struct CMUnitTest tests[] = {cmocka_unit_test(sections_have_their_symbols_and_rows),
                                     cmocka_unit_test(the_runtime_finds_its_symbols),
                                     cmocka_unit_test(the_bases_have_both_names),
                                     cmocka_unit_test(overlaps_ranges_and_reach_are_asserted),
                                     cmocka_unit_test(offsets_are_checked_and_defined)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
