/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/controls.h"

#include "asm/data.h"
#include "asm/expression.h"
#include "base/scanner.h"

#include <string.h>

struct asm_condition {
  struct asm_condition *outer;
  struct asm_line line;
  struct asm_token head;
  bool is_active, is_decided, has_else;
};

/* In the order of CONTROLS. */
enum control {
  IF,
  IFN,
  IFDEF,
  IFNDEF,
  ELSEIF,
  ELSEIFN,
  ELSE,
  ENDIF,
  INCLUDE,
  BINCLUDE,
  MACRO,
  NOMACRO,
  WARNING,
  NOWARNING,
  DATA,
  SDATA,
  REG_MODE
};

static const char CONTROLS[] = "if|ifn|ifdef|ifndef|elseif|elseifn|else|endif|include|binclude|"
                               "macro|nomacro|warning|nowarning|data|sdata|reg_mode";

bool asm_is_skipping(const struct asm_source *source)
{
  return source->frame->condition && !source->frame->condition->is_active;
}

/* After an error, every branch is left out, so that it brings no more. */
static bool test(struct asm_unit *unit, enum control control, struct asm_condition *condition)
{
  uint32_t value = true;
  condition->is_decided = true;
  if (control == IFDEF || control == IFNDEF) {
    const struct asm_symbol *symbol = asm_expect_symbol(unit);
    if (!symbol)
      return false;
    value = symbol->kind != ASM_UNDEFINED;
  } else if (control != ELSE && !asm_parse_constant(unit, 0, UINT32_MAX, &value)) {
    return false;
  }
  bool is_negated = control == IFN || control == IFNDEF || control == ELSEIFN;
  condition->is_decided = condition->is_active = (value != 0) != is_negated;
  return asm_expect_end(unit);
}

static bool follow_condition(struct asm_source *source, enum control control,
                             const struct asm_token *head)
{
  struct asm_unit *unit = source->unit;
  struct asm_condition *condition = source->frame->condition;
  if (control < ELSEIF) {
    condition = allocate(sizeof *condition);
    *condition = (struct asm_condition){.outer = source->frame->condition,
                                        .line = *unit->line,
                                        .head = *head,
                                        .is_decided = asm_is_skipping(source)};
    source->frame->condition = condition;
  } else if (!condition) {
    return asm_refuse(unit, "%<$%s%> has no %<$if%> before it in this file or block", head, NULL);
  } else if (control == ENDIF) {
    source->frame->condition = condition->outer;
    return asm_is_skipping(source) || asm_expect_end(unit);
  } else if (condition->has_else) {
    return asm_refuse(unit, "%<$%s%> comes after the %<$else%>", head, NULL);
  }
  condition->has_else = control == ELSE;
  condition->is_active = false;
  return condition->is_decided || test(unit, control, condition);
}

void asm_close_conditions(struct asm_source *source)
{
  for (struct asm_condition *open = source->frame->condition; open; open = open->outer) {
    source->unit->line = &open->line;
    asm_refuse(source->unit, "%<$%s%> has no %<$endif%> in this file or block", &open->head, NULL);
  }
  source->frame->condition = NULL;
}

/* From the text of the line, since a path is not made of tokens, and a backslash escapes nothing.
 */
static bool take_file_name(struct asm_unit *unit, struct ccrh_span *name)
{
  const char *start = unit->token->written.start;
  struct ccrh_span rest = {start,
                           (size_t)(unit->line->text.start + unit->line->text.length - start)};
  bool has_parentheses = ccrh_accept(&rest, "("), has_quotes = ccrh_accept(&rest, "\"");
  if (!has_parentheses && !has_quotes)
    return asm_expected(unit, "(FILE)");
  size_t length = 0;
  for (int depth = 1; length < rest.length; length++) {
    char c = rest.start[length];
    if (has_quotes ? c == '"' : !(depth += (c == '(') - (c == ')')))
      break;
  }
  *name = ccrh_span_trim((struct ccrh_span){rest.start, length});
  rest = (struct ccrh_span){rest.start + length, rest.length - length};
  if (!name->length || (has_quotes && !ccrh_accept(&rest, "\"")) ||
      (has_parentheses && !ccrh_accept(&rest, ")")) || (!ccrh_at_end(&rest) && *rest.start != ';'))
    return asm_expected(unit, "(FILE) and nothing else");
  return true;
}

static bool include(struct asm_source *source, bool is_binary, const struct asm_token *head)
{
  struct asm_unit *unit = source->unit;
  struct ccrh_span name = {0};
  struct ccrh_source file;
  struct ccrh_problem problem;
  if (!unit->options.read_file)
    return asm_refuse(unit, "the control %<$%s%> is not allowed in a C function", head, NULL);
  if (!take_file_name(unit, &name))
    return false;
  if (!unit->options.read_file(unit->options.context, name, unit->line->location.file, &file,
                               &problem))
    return asm_report(unit, CCRH_SEVERITY_ERROR, name.start, &problem);
  if (is_binary)
    return asm_count_file(source, file) && asm_add_bytes(unit, head, file.text);
  return asm_enter_file(source, file, head);
}

static bool set_switch(struct asm_unit *unit, enum control control)
{
  if (control == MACRO || control == NOMACRO) {
    unit->expands = control == MACRO;
  } else if (control == WARNING || control == NOWARNING) {
    unit->is_muted = control == NOWARNING;
  } else if (control == REG_MODE) {
    if (ccrh_find_choice(unit->token->text, "22|32|common") < 0)
      return asm_expected(unit, "22, 32 or common");
    asm_take(unit);
  } else {
    struct asm_symbol *symbol = asm_expect_symbol(unit);
    if (!symbol)
      return false;
    symbol->is_far_from_gp = control == DATA;
  }
  return asm_expect_end(unit);
}

bool asm_parse_control(struct asm_source *source)
{
  struct asm_unit *unit = source->unit;
  const struct asm_token *head = asm_take(unit);
  int control = ccrh_find_choice(head->text, CONTROLS);
  if (control >= IF && control <= ENDIF)
    return follow_condition(source, control, head);
  if (asm_is_skipping(source))
    return true;
  if (control < 0)
    return asm_refuse(unit, "%<$%s%> is no control", head, NULL);
  return control <= BINCLUDE ? include(source, control == BINCLUDE, head)
                             : set_switch(unit, control);
}
