/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/macros.h"

#include "asm/expression.h"

/* Whether the line's last token closes its first, or nothing does. */
static bool is_enclosed(const struct asm_token *token)
{
  if (!asm_is_sign(token, '('))
    return false;
  for (int depth = 0; token->kind != ASM_END; token++)
    if (!(depth += asm_is_sign(token, '(') - asm_is_sign(token, ')')))
      return token[1].kind == ASM_END;
  return true;
}

/* Copies the rest of the line, or a list in parentheses with as many lines as it takes. Messages
   are about the first line afterwards. */
static bool take_list(struct asm_source *source, struct asm_tokens *list)
{
  struct asm_unit *unit = source->unit;
  struct asm_line first_line = source->line;
  struct asm_token opener = *unit->token;
  bool has_parentheses = is_enclosed(unit->token) && asm_take(unit), is_closed = !has_parentheses;
  for (int depth = 1;;) {
    const struct asm_token *token = asm_take(unit);
    if (token->kind == ASM_END) {
      if (is_closed || !asm_read_line(source))
        break;
      continue;
    }
    if (has_parentheses && !(depth += asm_is_sign(token, '(') - asm_is_sign(token, ')'))) {
      is_closed = true;
      if (!asm_expect_end(unit))
        return false;
      break;
    }
    asm_add_token(list, *token);
  }
  source->line = first_line;
  return is_closed || asm_refuse(unit, "this %qs is not closed", &opener, NULL);
}

static bool take_arguments(struct asm_source *source, const struct asm_token *head,
                           asm_binding_list *arguments)
{
  struct asm_tokens list = {0};
  if (!take_list(source, &list))
    return false;
  for (size_t start = 0, end = 0; list.count && end <= list.count; end++) {
    if (end < list.count && !asm_is_sign(&list.items[end], ','))
      continue;
    if (start == end)
      return asm_refuse(source->unit, "%qs has an empty place in its list", head, NULL);
    APPEND(*arguments, (struct asm_binding){list.items + start, end - start});
    start = end + 1;
  }
  return true;
}

static bool take_parameters(struct asm_source *source, const struct asm_token *head,
                            struct asm_tokens *parameters)
{
  asm_binding_list names = {0};
  struct table seen = {0};
  if (!take_arguments(source, head, &names))
    return false;
  for (EACH(name, names)) {
    const struct asm_token *token = &name->tokens[name->count - 1];
    if (name->count > 1 || token->kind != ASM_NAME)
      return asm_refuse(source->unit, "found %qs where the name of a parameter should be", token,
                        NULL);
    if (table_get_span(&seen, token->text))
      return asm_refuse(source->unit, "parameter %qs is named twice", token, NULL);
    const char *text = copy_span(token->text);
    table_put(&seen, text, name);
    asm_add_token(parameters, (struct asm_token){ASM_NAME, ccrh_span_of(text), token->written});
  }
  return true;
}

bool asm_define_macro(struct asm_source *source, const struct asm_token *name,
                      const struct asm_token *head)
{
  struct asm_unit *unit = source->unit;
  struct asm_token kept_name = *name, kept_head = *head;
  struct asm_macro *macro = allocate(sizeof *macro);
  bool is_valid = take_parameters(source, &kept_head, &macro->parameters);
  if (!asm_take_block(source, &kept_head, &macro->first_line) || !is_valid)
    return false;
  if (source->frame->kind != ASM_IN_FILE)
    return asm_refuse(unit, "macro %qs cannot be defined in a macro or a repeat block", &kept_name,
                      NULL);
  struct asm_symbol *symbol = asm_symbol_of(unit, &kept_name);
  if (!symbol)
    return false;
  if (symbol->kind != ASM_UNDEFINED)
    return asm_refuse(unit, "%qs is defined twice", &kept_name, NULL);
  symbol->kind = ASM_MACRO;
  symbol->macro = macro;
  return true;
}

bool asm_call_macro(struct asm_source *source, const struct asm_macro *macro,
                    const struct asm_token *head)
{
  struct asm_token name = *head;
  asm_binding_list arguments = {0};
  if (!take_arguments(source, &name, &arguments))
    return false;
  if (arguments.count != macro->parameters.count)
    return asm_refuse(source->unit, "macro %qs takes %s", &name,
                      format_text("%zu argument%s, not %zu", macro->parameters.count,
                                  macro->parameters.count == 1 ? "" : "s", arguments.count));
  struct asm_frame *frame = asm_enter_block(source, ASM_IN_MACRO, macro->first_line, &name);
  for (size_t i = 0; frame && i < arguments.count; i++)
    table_put(&frame->bindings, macro->parameters.items[i].text.start, &arguments.items[i]);
  return frame;
}

/* Null when there is nothing to read. The block is taken even so. */
static struct asm_frame *repeat(struct asm_source *source, const struct asm_token *head,
                                uint32_t turns)
{
  struct asm_line body;
  struct asm_frame *frame = asm_take_block(source, head, &body) && turns
                                ? asm_enter_block(source, ASM_IN_REPEAT, body, head)
                                : NULL;
  if (frame)
    frame->turns = turns;
  return frame;
}

bool asm_parse_rept(struct asm_source *source, const struct asm_token *head)
{
  uint32_t turns;
  bool is_valid =
      asm_parse_constant(source->unit, 0, INT32_MAX, &turns) && asm_expect_end(source->unit);
  repeat(source, head, is_valid ? turns : 0);
  return is_valid;
}

bool asm_parse_irp(struct asm_source *source, const struct asm_token *head)
{
  struct asm_unit *unit = source->unit;
  struct asm_token kept_head = *head;
  asm_binding_list arguments = {0};
  const char *parameter = unit->token->kind == ASM_NAME ? copy_span(asm_take(unit)->written) : NULL;
  bool is_valid = parameter ? take_arguments(source, &kept_head, &arguments)
                            : asm_expected(unit, "the name of a parameter");
  struct asm_frame *frame = repeat(source, &kept_head, is_valid ? (uint32_t)arguments.count : 0);
  if (frame) {
    frame->parameter = parameter;
    frame->arguments = arguments;
    table_put(&frame->bindings, parameter, arguments.items);
  }
  return is_valid;
}

/* The new name has a character that no other has, and starts with a dot to stay out of the object.
 */
static bool declare_local(struct asm_source *source, const struct asm_token *name)
{
  if (memchr(name->written.start, '~', name->written.length))
    return asm_error(source->unit, "the local name %qs must be one word", name->written, NULL,
                     NULL);
  if (table_get_span(&source->frame->bindings, name->written))
    return asm_error(source->unit, "%qs is already a parameter or a local name here", name->written,
                     NULL, NULL);
  const char *written = copy_span(name->written);
  struct asm_token *token = allocate(sizeof *token);
  struct asm_binding *binding = allocate(sizeof *binding);
  token->kind = ASM_NAME;
  token->text = ccrh_span_of(format_text(".?%u_%.64s", source->local_count++, written));
  *binding = (struct asm_binding){token, 1};
  table_put(&source->frame->bindings, written, binding);
  return true;
}

/* In a body itself it only says what holds for each label anyway. */
static bool declare_label_of_body(struct asm_unit *unit, const struct asm_token *name)
{
  struct asm_symbol *symbol = asm_symbol_of(unit, name);
  if (!symbol)
    return false;
  asm_add_statement(unit, ASM_DECLARATION, name->written, NULL, 0)->symbol = symbol;
  return true;
}

bool asm_parse_local(struct asm_source *source, const struct asm_token *head)
{
  struct asm_unit *unit = source->unit;
  bool is_in_block = source->frame->kind != ASM_IN_FILE;
  if (!is_in_block && !unit->options.is_body)
    return asm_refuse(unit, "%qs can stand only in a macro or a repeat block", head, NULL);
  do {
    if (unit->token->kind != ASM_NAME)
      return asm_expected(unit, "a label");
    const struct asm_token *name = asm_take(unit);
    if (!(is_in_block ? declare_local(source, name) : declare_label_of_body(unit, name)))
      return false;
  } while (asm_accept(unit, ','));
  return asm_expect_end(unit);
}

bool asm_parse_exit(struct asm_source *source, const struct asm_token *head)
{
  struct asm_frame *block = NULL;
  bool is_outermost = asm_is_word(head, ".exitma");
  for (struct asm_frame *frame = source->frame; frame->kind != ASM_IN_FILE; frame = frame->parent)
    if (frame->kind == ASM_IN_REPEAT && (!block || is_outermost))
      block = frame;
  if (!block)
    return asm_refuse(source->unit, "%qs can stand only in a %<.rept%> or %<.irp%> block", head,
                      NULL);
  source->frame = block->parent;
  return asm_expect_end(source->unit);
}
