/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What object files hold. The literal texts here must stay readable in every later release. */
#include "unit.h"

#include "ccrh/computed_symbol.h"
#include "ccrh/function_note.h"
#include "ccrh/handler.h"
#include "ccrh/note.h"
#include "ccrh/offset_symbol.h"
#include "host/console.h"
#include "host/temporary_files.h"
#include "link/checks/object_checks.h"

#include <libelf.h>

static void the_note_is_written_and_read(void **state)
{
  (void)state;
  char text[CCRH_NOTE_SIZE];
  struct ccrh_note note;
  ccrh_format_note((struct ccrh_note){.cpu = CCRH_G3KH}, text);
  assert_string_equal(text, "Xep=callee r4=none pid=0 Xcpu=g3kh");
  assert_true(ccrh_parse_note(ccrh_span_of(text), &note));
  assert_int_equal(note.cpu, CCRH_G3KH);
  ccrh_format_note((struct ccrh_note){.conditions = CCRH_EP_FIXED | CCRH_PIC}, text);
  assert_string_equal(text, "Xep=fix r4=none pid=0");
  assert_true(ccrh_parse_note(ccrh_span_of("Xep=callee r4=fix later=1 pid=1"), &note));
  assert_int_equal(note.conditions, CCRH_GP_FIXED | CCRH_PID);
  assert_false(ccrh_parse_note(ccrh_span_of("Xep=fix r4=fix"), &note));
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

static void the_note_is_assembled_to_these_bytes(void **state)
{
  (void)state;
  const char *text = ccrh_note_assembly((struct ccrh_note){0});
  assert_string_equal(text, ".pushsection .note.ccrh,\"\",%note\n"
                            "\t.balign 4\n"
                            "\t.long 9, 25, 0x43430001\n"
                            "\t.asciz \"ccrh-gcc\"\n"
                            "\t.balign 4\n"
                            "\t.asciz \"Xep=callee r4=none pid=0\"\n"
                            "\t.balign 4\n"
                            "\t.popsection");
}

/* Writes an object whose .note.ccrh holds BYTES, and returns what the link says of it. */
static const char *messages_about_notes(const char *bytes, size_t size)
{
  static const char names[] = "\0.note.ccrh";
  static char messages[512];
  messages[0] = '\0';
  FILE *stream = fmemopen(messages, sizeof messages, "w");
  open_console("t", stream);

  const char *path = temporary_file("note.o");
  FILE *file = fopen(path, "w");
  assert_non_null(file);
  elf_version(EV_CURRENT);
  Elf *elf = elf_begin(fileno(file), ELF_C_WRITE, NULL);
  Elf32_Ehdr *header = elf32_newehdr(elf);
  header->e_ident[EI_DATA] = ELFDATA2LSB;
  header->e_type = ET_REL;
  header->e_shstrndx = 1;
  for (int is_note = 0; is_note < 2; is_note++) {
    Elf_Scn *section = elf_newscn(elf);
    *elf32_getshdr(section) =
        (Elf32_Shdr){.sh_name = is_note, .sh_type = is_note ? SHT_NOTE : SHT_STRTAB};
    *elf_newdata(section) = (Elf_Data){.d_buf = (void *)(is_note ? bytes : names),
                                       .d_size = is_note ? size : sizeof names,
                                       .d_align = 4,
                                       .d_version = EV_CURRENT};
  }
  assert_true(elf_update(elf, ELF_C_WRITE) > 0);
  elf_end(elf);
  fclose(file);

  elf_file_list files = {0};
  assert_true(read_elf_files(path, &files));
  check_image_notes(files.items[0]);
  fclose(stream);
  return messages;
}

#define NOTE_START                                                                                 \
  "\x09\0\0\0\x15\0\0\0\x01\0\x43\x43"                                                             \
  "ccrh-gcc\0\0\0\0"
#define NOTE_WITHOUT_PID NOTE_START "Xep=fix r4=fix pid=0\0\0\0\0"
#define NOTE_WITH_PID NOTE_START "Xep=fix r4=fix pid=1\0\0\0\0"
#define NOTE_OF_ANOTHER_TYPE                                                                       \
  "\0\0\0\0\x04\0\0\0\x7f\0\x43\x43"                                                               \
  "more"
#define MESSAGES_ABOUT(bytes) messages_about_notes(bytes, sizeof(bytes) - 1)

static void the_bytes_of_notes_are_read(void **state)
{
  (void)state;
  assert_string_equal(MESSAGES_ABOUT(NOTE_WITH_PID NOTE_OF_ANOTHER_TYPE NOTE_WITH_PID), "");
  assert_non_null(strstr(MESSAGES_ABOUT(NOTE_WITHOUT_PID NOTE_OF_ANOTHER_TYPE NOTE_WITH_PID),
                         "with 'Xep=fix r4=fix pid=1'"));
  assert_non_null(strstr(MESSAGES_ABOUT(NOTE_WITH_PID NOTE_START), "has a damaged .note.ccrh"));
  assert_non_null(strstr(MESSAGES_ABOUT(NOTE_WITH_PID "\0\0\0\0"), "has a damaged .note.ccrh"));
}

static void every_base_and_form_keeps_its_name_and_meaning(void **state)
{
  (void)state;
  static const char *const bases[CCRH_BASES] = {
      [CCRH_BASE_R0] = "r0", [CCRH_BASE_GP] = "gp", [CCRH_BASE_EP] = "ep", [CCRH_BASE_PC] = "pc"};
  static const struct ccrh_form forms[CCRH_FORMS] = {
      [CCRH_FORM_SLD_BU] = {"4b", 0, 15, 1, 0},
      [CCRH_FORM_SLD_HU] = {"5h", 0, 30, 2, 1},
      [CCRH_FORM_SLD_B] = {"7b", 0, 127, 1, 0},
      [CCRH_FORM_SLD_H] = {"8h", 0, 254, 2, 1},
      [CCRH_FORM_SLD_W] = {"8w", 0, 252, 4, 1},
      [CCRH_FORM_16] = {"16", -32768, 32767, 1, 0},
      [CCRH_FORM_16_EVEN] = {"16h", -32768, 32766, 2, 0},
      [CCRH_FORM_23] = {"23", -4194304, 4194303, 1, 0},
      [CCRH_FORM_23_EVEN] = {"23h", -4194304, 4194302, 2, 0},
      [CCRH_FORM_32] = {"32", INT32_MIN, INT32_MAX, 1, 0},
      [CCRH_FORM_16_UNSIGNED] = {"16u", 0, 65535, 1, 0},
  };
  for (enum ccrh_form_id form = 0; form < CCRH_FORMS; form++) {
    assert_int_equal(ccrh_forms[form].lowest, forms[form].lowest);
    assert_int_equal(ccrh_forms[form].highest, forms[form].highest);
    assert_int_equal(ccrh_forms[form].multiple, forms[form].multiple);
    assert_int_equal(ccrh_forms[form].shift, forms[form].shift);
    for (enum ccrh_base base = 0; base < CCRH_BASES; base++) {
      const char *name = format_text("_x.12.%s%s.ccrh_offset", bases[base], forms[form].name);
      struct ccrh_offset offset = {0};
      assert_true(ccrh_parse_offset(name, &offset));
      assert_true(offset.addend == 12 && offset.base == base && offset.form == form);
      char suffix[CCRH_OFFSET_SUFFIX_SIZE];
      ccrh_format_offset_suffix(&offset, suffix);
      assert_string_equal(suffix, name + strlen("_x"));
    }
  }
}

static void the_alias_of_a_static_is_read(void **state)
{
  (void)state;
  assert_string_equal(CCRH_STATIC_INFIX, ".ccrh_static_");
  struct ccrh_offset offset;
  assert_true(ccrh_parse_offset("_n___3.ccrh_static_0123456789abcdef.0.gp16.ccrh_offset", &offset));
  assert_true(ccrh_span_is(offset.symbol, "_n___3.ccrh_static_0123456789abcdef"));
  assert_string_equal(source_name("_n___3.ccrh_static_0123456789abcdef"), "n");
  assert_string_equal(source_name("_n.3.ccrh_static_0123456789abcdef"), "n");
  assert_string_equal(source_name("_n___3"), "n___3");
}

static void a_computed_symbol_is_written_and_read(void **state)
{
  (void)state;
  static const struct {
    const char *prefix;
    struct ccrh_formula formula;
  } cases[] = {
      {"ccrh_value.r0.32.all.0", {.form = CCRH_FORM_32}},
      {"ccrh_value.gp.16h.low.1f",
       {.addend = 31, .base = CCRH_BASE_GP, .form = CCRH_FORM_16_EVEN, .cut = CCRH_CUT_LOW}},
      {"ccrh_value.ep.23.high.fffffffc",
       {.addend = -4U, .base = CCRH_BASE_EP, .form = CCRH_FORM_23, .cut = CCRH_CUT_HIGH}},
      {"ccrh_value.section.32.slow.0",
       {.is_in_section = true, .form = CCRH_FORM_32, .cut = CCRH_CUT_SIGNED_LOW}},
      {"ccrh_value.r0.16u.shigh.0", {.form = CCRH_FORM_16_UNSIGNED, .cut = CCRH_CUT_SIGNED_HIGH}}};
  struct ccrh_formula read;
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    assert_string_equal(ccrh_formula_prefix(&cases[i].formula), cases[i].prefix);
    assert_true(ccrh_parse_formula(format_text("%s+_x.y", cases[i].prefix), &read));
    assert_string_equal(ccrh_formula_prefix(&read), cases[i].prefix);
    assert_true(ccrh_span_is(read.symbol, "_x.y") && !read.added.length && !read.subtracted.length);
  }
  assert_true(ccrh_parse_formula("ccrh_value.r0.32.all.0+a+__e.b-__s.b", &read));
  assert_true(ccrh_span_is(read.symbol, "a") && ccrh_span_is(read.added, "__e.b") &&
              ccrh_span_is(read.subtracted, "__s.b"));
}

static void other_symbols_are_not_computed(void **state)
{
  (void)state;
  static const char *const names[] = {"ccrh_value.r0.32.all.0",     "ccrh_value.r0.32.all.0+",
                                      "ccrh_value.r0.32.all.0+a-",  "ccrh_value.r0.32.all.0+a+",
                                      "ccrh_value.r0.32.all+a",     "ccrh_value.sp.32.all.0+a",
                                      "ccrh_value.r0.31.all.0+a",   "ccrh_value.r0.32.half.0+a",
                                      "ccrh_value.r0.32.all.0.0+a", "_ccrh_value.r0.32.all.0+a"};
  struct ccrh_formula formula;
  for (size_t i = 0; i < CCRH_COUNT(names); i++)
    assert_false(ccrh_parse_formula(names[i], &formula));
}

static void a_section_note_is_written_and_read(void **state)
{
  (void)state;
  struct ccrh_section_note note;
  assert_true(ccrh_parse_section_note(ccrh_span_of("X.ATFEBD0000 sbss23 FEBD0000"), &note));
  assert_true(ccrh_span_is(note.name, "X.ATFEBD0000") && note.is_bss && note.is_absolute);
  assert_string_equal(note.attribute->name, "gp_disp23");
  assert_int_equal(note.address, 0xfebd0000);
  assert_non_null(strstr(ccrh_section_note_assembly(&note),
                         "\t.long 9, 29, 0x43430002\n\t.asciz \"ccrh-gcc\"\n\t.balign 4\n"
                         "\t.asciz \"X.ATFEBD0000 sbss23 FEBD0000\"\n"));
  assert_true(ccrh_parse_section_note(ccrh_span_of("RESET text"), &note));
  assert_true(note.attribute->kind == CCRH_TEXT && !note.is_bss && !note.is_absolute);
  assert_false(ccrh_parse_section_note(ccrh_span_of("RESET"), &note));
  assert_false(ccrh_parse_section_note(ccrh_span_of("RESET text here"), &note));
  assert_non_null(strstr(MESSAGES_ABOUT("\0\0\0\0\x04\0\0\0\x02\0\x43\x43"
                                        "A b\0"),
                         "has a damaged .note.ccrh"));
}

static void a_note_may_leave_options_unsaid(void **state)
{
  (void)state;
  char text[CCRH_NOTE_SIZE];
  struct ccrh_note note;
  assert_true(ccrh_parse_note(ccrh_span_of("Xep=any r4=any pid=1"), &note));
  assert_int_equal(note.unsaid, CCRH_EP_FIXED | CCRH_GP_FIXED);
  assert_int_equal(note.conditions, CCRH_PID);
  ccrh_format_note((struct ccrh_note){.unsaid = CCRH_GP_FIXED | CCRH_PID}, text);
  assert_string_equal(text, "Xep=callee r4=any pid=any");
}

static void a_note_without_an_abi_means_gcc(void **state)
{
  (void)state;
  char text[CCRH_NOTE_SIZE];
  struct ccrh_note note;
  assert_true(ccrh_parse_note(ccrh_span_of("Xep=callee r4=none pid=0"), &note));
  assert_int_equal(note.conditions | note.unsaid, 0);
  assert_true(
      ccrh_parse_note(ccrh_span_of("Xep=callee r4=none pid=0 abi=ccrh Xdbl_size=any"), &note));
  assert_int_equal(note.conditions, CCRH_OWN_ABI);
  assert_int_equal(note.unsaid, CCRH_SHORT_DOUBLE);
  ccrh_format_note(
      (struct ccrh_note){.conditions = CCRH_OWN_ABI | CCRH_SHORT_DOUBLE, .cpu = CCRH_G3KH}, text);
  assert_string_equal(text, "Xep=callee r4=none pid=0 abi=ccrh Xdbl_size=4 Xcpu=g3kh");
}

static void a_handler_keeps_its_number(void **state)
{
  (void)state;
  static const struct {
    struct ccrh_handler handler;
    uint64_t code;
  } cases[] = {
      {{0}, 0},
      {{.fe_level = true}, 0x1},
      {{.omits_callt = true}, 0x2},
      {{.nesting = CCRH_MANUAL_NESTING}, 0x4},
      {{.nesting = CCRH_NESTING}, 0x8},
      {{.saves_fpu = CCRH_NO}, 0x10},
      {{.saves_fpu = CCRH_YES}, 0x20},
      {{.has_bank = true}, 0x8000000000000},
      {{.lacks_fpepc = true}, 0x10000000000000},
      {{.saves_fxu = CCRH_YES}, 0x40000000000000},
      {{.parameter_count = 1, .parameters = {CCRH_EIIC}}, 0x3440},
      {{.parameter_count = 4, .parameters = {1, 2, 3, 2 * CCRH_SYSTEM_GROUP + 6}}, 0x4600c0200500},
  };
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    assert_int_equal(ccrh_encode_handler(&cases[i].handler), cases[i].code);
    struct ccrh_handler read = ccrh_decode_handler(cases[i].code);
    assert_int_equal(ccrh_encode_handler(&read), cases[i].code);
  }
}

/* A handler's number holds these. */
static void system_registers_keep_their_numbers(void **state)
{
  (void)state;
  static const struct {
    const char *name;
    int number;
  } cases[] = {{"eipc", 0},   {"eipsw", 1}, {"fepc", 2},   {"fepsw", 3},  {"psw", 5},
               {"fpsr", 6},   {"fpepc", 7}, {"fpst", 8},   {"fpcc", 9},   {"fpcfg", 10},
               {"fpec", 11},  {"eiic", 13}, {"feic", 14},  {"ctpc", 16},  {"ctpsw", 17},
               {"ctbp", 20},  {"eiwr", 28}, {"fewr", 29},  {"rbase", 34}, {"ebase", 35},
               {"intbp", 36}, {"mctl", 37}, {"pid", 38},   {"mea", 70},   {"asid", 71},
               {"mei", 72},   {"ispr", 74}, {"fxsr", 326}, {"fxxc", 332}, {"fxxp", 333},
               {"", -1}};
  for (size_t i = 0; i < CCRH_COUNT(cases); i++)
    assert_int_equal(ccrh_find_system_register(ccrh_span_of(cases[i].name)), cases[i].number);
}

static void function_notes_are_written_and_read(void **state)
{
  (void)state;
  static const char *const texts[] = {"_tick channel=84", "_tick channel=", "_erase adds=_memcpy"};
  struct ccrh_function_note notes[CCRH_COUNT(texts)];
  for (size_t i = 0; i < CCRH_COUNT(texts); i++) {
    assert_true(ccrh_parse_function_note(ccrh_span_of(texts[i]), &notes[i]));
    assert_string_equal(ccrh_function_note_text(&notes[i]), texts[i]);
  }
  assert_int_equal(notes[0].channel, 84);
  assert_int_equal(notes[1].channel, CCRH_NAMED_CHANNEL);
  assert_true(ccrh_span_is(notes[2].callee, "_memcpy"));
  assert_non_null(strstr(ccrh_function_note_assembly(notes), ".note.ccrh-functions,"));
  assert_int_equal(CCRH_FUNCTION_NOTE_TYPE, 0x43430003);
  assert_false(ccrh_parse_function_note(ccrh_span_of("_tick later=1"), notes));
  assert_false(ccrh_parse_function_note(ccrh_span_of("_tick"), notes));
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_note_is_written_and_read),
      cmocka_unit_test(an_offset_symbol_is_read),
      cmocka_unit_test(other_symbols_are_no_offsets),
      cmocka_unit_test(the_note_is_assembled_to_these_bytes),
      cmocka_unit_test(the_bytes_of_notes_are_read),
      cmocka_unit_test(every_base_and_form_keeps_its_name_and_meaning),
      cmocka_unit_test(the_alias_of_a_static_is_read),
      cmocka_unit_test(a_computed_symbol_is_written_and_read),
      cmocka_unit_test(other_symbols_are_not_computed),
      cmocka_unit_test(a_section_note_is_written_and_read),
      cmocka_unit_test(function_notes_are_written_and_read),
      cmocka_unit_test(a_note_may_leave_options_unsaid),
      cmocka_unit_test(a_note_without_an_abi_means_gcc),
      cmocka_unit_test(a_handler_keeps_its_number),
      cmocka_unit_test(system_registers_keep_their_numbers)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
