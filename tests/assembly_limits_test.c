/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The limits on assembly files, from both sides. */
#include "asm/assembly.h"
#include "base/memory.h"

#include "unit.h"

#include <stdio.h>

static const char *complaint;
static struct ccrh_span included;

static bool keep_error(const struct ccrh_sink *sink, const struct ccrh_diagnostic *diagnostic)
{
  if (!sink->errors && diagnostic->severity == CCRH_SEVERITY_ERROR)
    complaint = diagnostic->format;
  return false;
}

static bool read_file(void *context, struct ccrh_span name, const char *includer,
                      struct ccrh_source *file, struct ccrh_problem *problem)
{
  (void)context, (void)includer, (void)problem;
  *file = (struct ccrh_source){copy_span(name), included};
  return true;
}

/* The format of the first error, or an empty string. */
static const char *verdict(const char *source)
{
  static struct ccrh_sink sink;
  sink = (struct ccrh_sink){.show = keep_error};
  ccrh_use_sink(&sink);
  complaint = "";
  struct ccrh_assembly assembly;
  ccrh_translate_assembly((struct ccrh_source){"t.asm", ccrh_span_of(source)},
                          &(struct ccrh_assembly_options){.read_file = read_file}, &assembly);
  release_memory();
  return complaint;
}

static void check_limit(const char *(*source)(int), int most, const char *words)
{
  assert_string_equal(verdict(source(most)), "");
  assert_non_null(strstr(verdict(source(most + 1)), words));
}

static const char *repeated(const char *text, int count)
{
  size_t length = strlen(text);
  char *result = allocate(length * (size_t)count + 1);
  for (size_t i = 0; i < length * (size_t)count; i++)
    result[i] = text[i % length];
  return result;
}

static const char *nested_calls(int count)
{
  return format_text("N .set %d\nM .macro\nN .set N - 1\n$if N\nM\n$endif\n.endm\nM", count);
}

static const char *expanded_lines(int count)
{
  return format_text(".rept %d\n\n.endm", count);
}

static const char *expanded_mebibytes(int count)
{
  return format_text(".rept %d\n%s\n.endm", count, repeated(";", 1 << 20));
}

/* The source itself takes a little, so the last mebibyte does not fit. */
static const char *included_mebibytes(int count)
{
  included = ccrh_span_of(repeated(";", 1 << 20));
  return repeated("$include (a)\n", count);
}

static const char *object_bytes(int count)
{
  return format_text(".ds 1\n.dseg\n.ds %d\n.dseg bss\n.ds 0x7fffffff", count - 1);
}

static const char *alignment_bits(int count)
{
  return format_text(".align 1 << %d", count);
}

static const char *operators(int count)
{
  return format_text(".dw #x%s", repeated(" + 1", count - 1));
}

static const char *chained_names(int count)
{
  const char *text = "e0:\n";
  for (int i = 1; i <= count; i++)
    text = format_text("%se%d .equ e%d + 1\n", text, i, i - 1);
  return format_text("%smov #e%d, r6", text, count);
}

/* Each .ds learns its size one round after the one below it. */
static const char *rounds(int count)
{
  const char *text = "";
  for (int i = 1; i < count; i++)
    text = format_text("%sa%d: .ds a%d - a%d\n", text, i, i + 2, i + 1);
  return format_text("%sa%d: .ds 1\na%d:", text, count, count + 1);
}

static void limits_expansion(void **state)
{
  (void)state;
  check_limit(nested_calls, 256, "256 levels");
  check_limit(expanded_lines, 1000000, "1000000 lines");
  check_limit(expanded_mebibytes, 32, "32 MiB");
  check_limit(included_mebibytes, 63, "64 MiB");
}

static void limits_the_layout(void **state)
{
  (void)state;
  check_limit(object_bytes, 256 << 20, "256 MiB");
  check_limit(alignment_bits, 24, "16 MiB");
  check_limit(rounds, 500, "500 rounds");
}

static void limits_expressions(void **state)
{
  (void)state;
  check_limit(operators, 256, "256 operations");
  check_limit(chained_names, 32, "32 names");
}

static void refuses_what_has_no_end(void **state)
{
  (void)state;
  static const char *const cases[][2] = {
      {"M .macro\nM\nM\n.endm\nM", "256 levels"},
      {".rept 0x7fffffff\n.rept 0x7fffffff\n.endm\n.endm", "1000000 lines"},
      {"M .macro p\nM p~p\n.endm\nM x", "32 MiB"},
      {"M .macro p\nM p+p\n.endm\nM x", "32 MiB"},
      {"a: .ds b - a + 1\nb:", "500 rounds"}};
  for (size_t i = 0; i < CCRH_COUNT(cases); i++)
    assert_non_null(strstr(verdict(cases[i][0]), cases[i][1]));
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(limits_expansion), cmocka_unit_test(limits_the_layout),
      cmocka_unit_test(limits_expressions), cmocka_unit_test(refuses_what_has_no_end)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
