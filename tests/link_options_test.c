/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit.h"

#include "host/console.h"
#include "link/options/command_line.h"

static struct link_options options;
static const char *file_text;
static char messages[16384];

static struct ccrh_span read_file(const char *path)
{
  (void)path;
  return ccrh_span_of(file_text);
}

static void parse_list(const char *const *arguments, size_t count)
{
  release_memory();
  messages[0] = '\0';
  FILE *stream = fmemopen(messages, sizeof messages, "w");
  open_console("t", stream);
  parse_link_options(&options, arguments, count, read_file);
  fclose(stream);
}

#define PARSE(...)                                                                                 \
  parse_list((const char *[]){__VA_ARGS__}, CCRH_COUNT(((const char *[]){__VA_ARGS__})))

static void parse_file(const char *text)
{
  file_text = text;
  PARSE("-subcommand=f");
}

static const char *start_text(void)
{
  const char *text = "";
  for (EACH(item, options.start))
    text = format_text("%s%s", text,
                       item->kind == START_GROUP     ? format_text("@%x ", item->address)
                       : item->kind == START_SECTION ? format_text("%s ", item->pattern)
                       : item->kind == START_OVERLAY ? "( "
                       : item->kind == START_BRANCH  ? ": "
                                                     : ") ");
  return text;
}

static void start_has_both_spellings(void **state)
{
  (void)state;
  static const char *const cases[][2] = {
      {"-start=A,B/100,C/FEDE8000", "@100 A B @fede8000 C "},
      {"START A,B(100), C (0FEF10)", "@100 A B @fef10 C "},
      {"star = A", "@0 A "},
      {"-start=A,(B,C:D),E/0x10", "@10 A ( B C : D ) E "},
      {"-start=A:(B:C),D/10", "@10 ( A : ( B : C ) D ) "},
      {"-start=\"a@b\",*.?/1\n-start=C/2", "@1 a@b *.? @2 C "},
      {"\xef\xbb\xbf-start=A,& ; why\r\n\r\n  B/1\r\n", "@1 A B "},
  };
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    parse_file(cases[i][0]);
    assert_string_equal(messages, "");
    assert_string_equal(start_text(), cases[i][1]);
  }
}

static void bad_lines_name_their_cause(void **state)
{
  (void)state;
  static const char *const cases[][2] = {
      {"\n\n-start=A/", "f:3: error: -start: expected a hexadecimal address"},
      {"-start=A/100000000", "up to 32 bits"},
      {"-start=A/-1", "hexadecimal"},
      {"-start=A,,B/0", "expected a section name at ',B/0'"},
      {"-start=(A,B)/0", "the ':' of an overlay"},
      {"-start=(A:(B:C))/0", "expected a section name"},
      {"-start=A/0 B/1", "expected ','"},
      {"-start", "-start needs a value"},
      {"-rom=A", "expected '='"},
      {"-rom=*A=B", "equally many '*'"},
      {"-cpu=ROM=0-10,RAM=10-20", "overlaps ROM=0-10"},
      {"-cpu=FLASH=0-1", "'FLASH=0-1'"},
      {"-define=_a", "SYMBOL=HEXADECIMAL"},
      {"-define=_a=1g", "SYMBOL=HEXADECIMAL"},
      {"-entry=1g", "neither a symbol nor"},
      {"-form=elf", "-form takes"},
      {"-output=a.mot=ff-0", "ends before it starts"},
      {"-space=fg", "-space takes"},
      {"-end=1", "takes no value"},
      {"-st=A/0", "unknown option '-st'"},
      {"-ouptut=a", "did you mean '-output'"},
      {"-input=\"a", "f:1: a quote is not closed"},
      {"-sub=f\n-sub=f", "nested over 16 deep"},
  };
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    parse_file(cases[i][0]);
    if (ccrh_error_count() != 1 || !strstr(messages, cases[i][1]))
      fail_msg("%s gave: %s", cases[i][0], messages);
  }
}

static void paths_split_at_blanks_only_in_files(void **state)
{
  (void)state;
  parse_file("input a\\b.obj c.obj,\"d;e, f.obj\"\nlib x\\RHF4N.LIB,mine.lib");
  assert_int_equal(options.inputs.count, 4);
  assert_string_equal(options.inputs.items[0].name, "a/b.obj");
  assert_string_equal(options.inputs.items[2].name, "d;e, f.obj");
  assert_string_equal(options.inputs.items[3].name, "mine.lib");
  assert_string_equal(join_words(&options.passed_over), "x/RHF4N.LIB");
  PARSE("-input=a b.o", "c\\d.o");
  assert_string_equal(options.inputs.items[0].name, "a b.o");
  assert_string_equal(options.inputs.items[1].name, "c\\d.o");
}

static void the_command_line_belongs_to_the_link(void **state)
{
  (void)state;
  file_text = "-output=a.abs\n-end\n-output=a.mot\n-form=stype\n-end\n-exit\n-bogus";
  PARSE("-sub=f", "-output=b.abs", "-start=A/0");
  assert_string_equal(messages, "");
  assert_int_equal(options.runs.count, 2);
  assert_string_equal(options.runs.items[0].outputs.items[0].path, "b.abs");
  assert_string_equal(options.runs.items[1].outputs.items[0].path, "a.mot");
  assert_int_equal(options.runs.items[1].form, FORM_STYPE);
}

static void compiler_and_linker_flags_are_told_apart(void **state)
{
  (void)state;
  PARSE("--cc", "'my gcc' -DX=\"a b\" -Wl,--gc-sections -Llib", "-flto", "-Os", "-lm", "-list",
        "-u", "_x", "-Wl,--start-group,--wrap=f", "-fplugin-arg-ccrh-Xep=fix");
  assert_string_equal(messages, "");
  assert_string_equal(join_words(&options.compiler), "my gcc, -DX=a b");
  assert_string_equal(join_words(&options.compiler_flags), "-flto, -Os, -fplugin-arg-ccrh-Xep=fix");
  assert_string_equal(join_words(&options.linker_flags), "--gc-sections, -u, _x, --wrap=f");
  assert_string_equal(join_words(&options.required_symbols), "_x");
  assert_string_equal(join_words(&options.library_folders), "lib");
  assert_int_equal(options.inputs.items[0].kind, INPUT_SEARCHED_LIBRARY);
  assert_true(options.wants_map);
}

static void bad_arguments_name_their_cause(void **state)
{
  (void)state;
  static const char *const cases[][2] = {
      {"-from=stype", "did you mean '-form'"},
      {"-libary=a.lib", "did you mean '-library'"},
      {"--statup", "did you mean '--startup'"},
      {"--startup=1", "takes no value"},
      {"--script", "needs a value"},
      {"--stack=4G", "not a size"},
      {"--heap=-1", "not a size"},
      {"--heap=4096M", "not a size"},
      {"--cc='gcc", "quote is not closed"},
      {"-Wl,--noinhibit-exec", "cannot be passed on"},
  };
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    PARSE(cases[i][0]);
    if (ccrh_error_count() != 1 || !strstr(messages, cases[i][1]))
      fail_msg("%s gave: %s", cases[i][0], messages);
  }
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(start_has_both_spellings),
      cmocka_unit_test(bad_lines_name_their_cause),
      cmocka_unit_test(paths_split_at_blanks_only_in_files),
      cmocka_unit_test(the_command_line_belongs_to_the_link),
      cmocka_unit_test(compiler_and_linker_flags_are_told_apart),
      cmocka_unit_test(bad_arguments_name_their_cause),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
