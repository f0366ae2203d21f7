/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/assembly.h"
#include "base/memory.h"

#include "unit.h"

#include <stdio.h>
#include <stdlib.h>

static struct ccrh_assembly assembly;
static char culprit[CCRH_PROBLEM_WORD_SIZE];
static const char *complaint;

static bool keep_first_error(const struct ccrh_sink *sink, const struct ccrh_diagnostic *diagnostic)
{
  if (!sink->errors && diagnostic->severity == CCRH_SEVERITY_ERROR) {
    complaint = diagnostic->format;
    snprintf(culprit, sizeof culprit, "%s", diagnostic->words[0]);
  }
  return true;
}

/* The listing on one line, with symbols in angle brackets. Null when SOURCE is refused. */
static const char *translated(const char *source)
{
  static char text[512];
  release_memory();
  static struct ccrh_sink sink;
  sink = (struct ccrh_sink){.show = keep_first_error};
  ccrh_use_sink(&sink);
  if (!ccrh_translate_assembly((struct ccrh_source){NULL, ccrh_span_of(source)},
                               &(struct ccrh_assembly_options){.is_body = true}, &assembly))
    return NULL;
  const char *listing = assembly.text;
  size_t length = 0;
  for (const char *c = listing; c && *c && length + 1 < sizeof text; c++) {
    static const char from[] = {'\n', CCRH_SYMBOL_START, CCRH_SYMBOL_END, 0}, to[] = "|<>";
    if (*c != '\t')
      text[length++] = strchr(from, *c) ? to[strchr(from, *c) - from] : *c;
  }
  text[length] = '\0';
  return text;
}

static void translates_statements(void **state)
{
  (void)state;
  static const char *const cases[][2] = {
      {"", ""},
      {" MOV SP, Ep ; it's a comment\r\n\r\n", "mov sp, ep|"},
      {"mov # _x + 4, r6", "mov hilo(<_x>+4), r6|"},
      {"movhi HIGHW1(#_x), r0, r1\nst.w r2, loww(#_x)[r1]",
       "movhi hi(<_x>), r0, r1|st.w r2, lo(<_x>)[r1]|"},
      {"movhi highw(#_x), zero, r1", "movhi hi0(<_x>), r0, r1|"},
      {"movhi highw1(0x12348000), r0, r1\nmovea loww(0x12348000), r1, r1",
       "movhi 0x1235, r0, r1|movea -0x8000, r1, r1|"},
      {"ori loww(0x12348000), r1, r1", "ori 0x8000, r1, r1|"},
      {"a: b: jnz a", "<a>:|<b>:|bnz (<a>)|"},
      {"setfnz r10\ncmov gt, 1, r6, r7", "setf 10, r10|cmov 15, 1, r6, r7|"},
      {"stsr eipsw, r6\nldsr r6, 0, 5", "stsr 1, r6|ldsr r6, 0, 5|"},
      {"prepare r20, r29-lp, 76, sp", "prepare {r20, r29, ep, lp}, 19, sp|"},
      {"dispose 8, lp, [lp]", "dispose 2, {lp}, [lp]|"},
      {"push r20\npop r20", "movea -4, sp, sp|st.w r20, 0[sp]|ld.w 0[sp], r20|movea 4, sp, sp|"},
      {"jarl32 _f, lp", ".hword 0x2ff|.reloc ., R_V810_WLO_1, <_f>+2|"
                        ".reloc ., R_V850_PC32, <_f>+2|.long 0|"},
      {"mov (1 << 4) | 0b11 * 'a' - (2 - 2), r6", "mov hilo(0x133), r6|"},
      {"mov 1 + 2 << 3, r6\nmov 6 - 1 & 2, r6", "mov hilo(17), r6|mov 6, r6|"},
      {"mov 1 | 2 & 2, r6\nmov -64 >> 4, r6", "mov 2, r6|mov -4, r6|"},
      {".db \"a;\"\n.dw #_x", ".byte 97|.byte 59|.long <_x>|"},
      {"$MACRO\ncmp 100, r6", "movea 100, r0, r1|cmp r1, r6|"},
  };
  for (size_t i = 0; i < CCRH_COUNT(cases); i++) {
    const char *text = translated(cases[i][0]);
    assert_string_equal(text ? text : complaint, cases[i][1]);
  }
}

static void refuses_with_the_culprit(void **state)
{
  (void)state;
  static const char *const cases[][2] = {
      {"frob r1", "frob"},          {"cmp 100, r6", "100"},
      {"ld.w 2[r6], 7", "ld.w"},    {"ld.w 1[r6], r7", "1[r6]"},
      {"ld.dw 0[r6], r7", "r7"},    {"movea #_x, r0, r6", "#_x"},
      {"mov _x, r6", "_x"},         {"mov #_x * 2, r6", "#_x * 2"},
      {"mov 1 / 0, r6", "1 / 0"},   {".org 4", ".org"},
      {"prepare r19, 0", "r19"},    {"prepare r20, 128", "128"},
      {".local never", "never"},    {".db 1\nnop", ".db"},
      {"m .macro", ".macro"},       {"$include", "include"},
      {"bins r6, 30, 3, r7", "3"},  {".db 256", "256"},
      {"$MACRO\ncmp 99, r1", "r1"}, {"jr _f\"", "\""},
  };
  for (size_t i = 0; i < CCRH_COUNT(cases); i++)
    assert_string_equal(translated(cases[i][0]) ? "accepted" : culprit, cases[i][1]);
}

static void knows_what_a_body_touches(void **state)
{
  (void)state;
  assert_non_null(translated("ld.dw 0[r6], r10\npopsp r12-r14"));
  assert_int_equal(assembly.registers & ~1U, 1 << 6 | 3 << 10 | 7 << 12);
  assert_false(assembly.leaves || assembly.returns);
  assert_non_null(translated("jarl _f, lp"));
  assert_true(assembly.leaves && !assembly.returns);
  assert_non_null(translated("JMP [r31]"));
  assert_true(assembly.returns);
}

static void stops_at_its_limits(void **state)
{
  (void)state;
  char text[CCRH_SYMBOL_LIMIT + 16];
  snprintf(text, sizeof text, "jr _%0*d", CCRH_SYMBOL_LIMIT, 0);
  assert_null(translated(text));
  assert_non_null(strstr(complaint, "1024"));
  memset(text + strlen("jr "), '(', CCRH_EXPRESSION_DEPTH + 1);
  assert_null(translated(text));
  assert_non_null(strstr(complaint, "64 levels"));
  assert_null(translated(".ds 0xfffffffe"));
  assert_non_null(strstr(complaint, "65536"));
}

int main(void)
{
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(translates_statements), cmocka_unit_test(refuses_with_the_culprit),
      cmocka_unit_test(knows_what_a_body_touches), cmocka_unit_test(stops_at_its_limits)};
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  release_memory();
  return failures;
}
