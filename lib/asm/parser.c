/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/parser.h"

#include "asm/controls.h"
#include "asm/data.h"
#include "asm/expression.h"
#include "asm/macros.h"
#include "asm/operands.h"
#include "asm/sections.h"
#include "asm/symbols.h"
#include "base/scanner.h"

/* .file, .line, .stack and .dbl_size, which the compiler writes for Renesas' other tools. */
static bool pass_over(struct asm_unit *unit, const struct asm_token *head)
{
  return unit->token->kind != ASM_END || asm_refuse(unit, "%qs needs an operand", head, NULL);
}

/* The compiler writes these around the body of an inline_asm function. */
static bool parse_body_mark(struct asm_unit *unit, const struct asm_token *head)
{
  if (!asm_is_word(unit->token, "inline_asm"))
    return asm_expected(unit, "inline_asm");
  asm_take(unit);
  unit->expands = asm_is_word(head, "._line_end");
  unit->is_muted &= !unit->expands;
  return asm_expect_end(unit);
}

static bool parse_unnamed_segment(struct asm_unit *unit, const struct asm_token *head)
{
  return asm_parse_segment(unit, NULL, head);
}

static bool refuse_endm(struct asm_unit *unit, const struct asm_token *head)
{
  return asm_refuse(unit, "%qs has no %<.macro%>, %<.rept%> or %<.irp%> before it", head, NULL);
}

static bool refuse_unnamed(struct asm_unit *unit, const struct asm_token *head)
{
  return asm_refuse(unit, "%qs needs the name that it defines before it, with no colon", head,
                    NULL);
}

static const struct directive {
  const char *names;
  bool is_for_files;
  bool (*parse)(struct asm_unit *, const struct asm_token *);
  bool (*parse_with_source)(struct asm_source *, const struct asm_token *);
} directives[] = {{".dw|.db4", false, asm_parse_words, NULL},
                  {".db", false, asm_parse_bytes, NULL},
                  {".dhw|.db2", false, asm_parse_halfwords, NULL},
                  {".ds", false, asm_parse_space, NULL},
                  {".align", true, asm_parse_align, NULL},
                  {".public|.extern|.weak", false, asm_parse_declaration, NULL},
                  {".section", true, asm_parse_section, NULL},
                  {".cseg|.dseg", true, parse_unnamed_segment, NULL},
                  {".org", true, asm_parse_org, NULL},
                  {".offset", true, asm_parse_offset, NULL},
                  {".dshw", false, asm_parse_halved, NULL},
                  {".db8|.ddw", false, asm_parse_doublewords, NULL},
                  {".float|.double", false, asm_parse_floats, NULL},
                  {".local", false, NULL, asm_parse_local},
                  {".rept", false, NULL, asm_parse_rept},
                  {".irp", false, NULL, asm_parse_irp},
                  {".exitm|.exitma", false, NULL, asm_parse_exit},
                  {".endm", false, refuse_endm, NULL},
                  {".set|.equ|.macro", false, refuse_unnamed, NULL},
                  {".file|.line|.stack|.dbl_size", true, pass_over, NULL},
                  {"._line_top|._line_end", true, parse_body_mark, NULL}};

static bool refuse_in_body(struct asm_unit *unit, const struct asm_token *head)
{
  return asm_refuse(unit, "the directive %qs is not supported in a C function", head, NULL);
}

static const struct directive *find_directive(const struct asm_token *head)
{
  for (size_t i = 0; *head->text.start == '.' && i < CCRH_COUNT(directives); i++)
    if (ccrh_find_choice(head->text, directives[i].names) >= 0)
      return &directives[i];
  return NULL;
}

/* The directives that follow the name which they define. */
static bool parse_named(struct asm_source *source, const struct asm_token *name, bool *is_named)
{
  enum { SET, EQU, MACRO };
  struct asm_unit *unit = source->unit;
  const struct asm_token *head = unit->token;
  int word = head->kind == ASM_NAME && *head->text.start == '.'
                 ? ccrh_find_choice(head->text, ".set|.equ|.macro|.cseg|.dseg")
                 : -1;
  if (!(*is_named = word >= 0))
    return true;
  asm_take(unit);
  if (word == MACRO)
    return asm_define_macro(source, name, head);
  if (word == SET || word == EQU)
    return asm_parse_definition(unit, name, head);
  return unit->options.is_body ? refuse_in_body(unit, head) : asm_parse_segment(unit, name, head);
}

static bool parse_statement(struct asm_source *source)
{
  struct asm_unit *unit = source->unit;
  while (unit->token->kind != ASM_END && asm_is_sign(unit->token + 1, ':')) {
    asm_define_label(unit, asm_take(unit));
    asm_take(unit);
  }
  if (unit->token->kind == ASM_END)
    return true;
  if (asm_accept(unit, '$'))
    return asm_parse_control(source);
  if (unit->token->kind != ASM_NAME)
    return asm_expected(unit, "an instruction");

  const struct asm_token *head = asm_take(unit);
  bool is_named, is_valid = parse_named(source, head, &is_named);
  if (is_named)
    return is_valid;
  const struct asm_symbol *symbol = asm_find_symbol(unit, head->text);
  if (symbol && symbol->kind == ASM_MACRO)
    return asm_call_macro(source, symbol->macro, head);
  const struct directive *directive = find_directive(head);
  if (!directive)
    return *head->text.start == '.' ? asm_refuse(unit, "%qs is no directive", head, NULL)
                                    : asm_parse_instruction(unit, head);
  if (directive->is_for_files && unit->options.is_body)
    return refuse_in_body(unit, head);
  return directive->parse ? directive->parse(unit, head)
                          : directive->parse_with_source(source, head);
}

static void parse_line(struct asm_source *source)
{
  struct asm_unit *unit = source->unit;
  if (asm_is_skipping(source)) {
    if (asm_accept(unit, '$'))
      asm_parse_control(source);
    return;
  }
  unit->is_in_new_line = true;
  parse_statement(source);
  if (unit->is_in_new_line && unit->options.is_readable)
    asm_add_statement(unit, ASM_NOTHING, (struct ccrh_span){0}, NULL, 0);
}

void asm_parse(struct asm_unit *unit, struct ccrh_source file)
{
  struct asm_source source = {.unit = unit, .line.location.file = file.name};
  unit->line = &source.line;
  unit->expands = !unit->options.is_body;
  asm_predefine(unit);
  asm_enter_file(&source, file, NULL);
  while (source.frame && !unit->has_given_up) {
    if (asm_read_line(&source)) {
      parse_line(&source);
    } else {
      asm_close_conditions(&source);
      asm_finish_turn(&source);
    }
  }
  if (!unit->options.is_body)
    asm_mark_section_names(unit);
  unit->line = NULL;
  unit->token = NULL;
}
