/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/printer.h"

#include "asm/data_text.h"
#include "asm/effects.h"
#include "asm/expansion.h"
#include "asm/instruction_text.h"
#include "asm/link_values.h"
#include "asm/value.h"
#include "ccrh/note.h"
#include "ccrh/section_name.h"

struct printer {
  struct asm_output out;
  struct ccrh_assembly *assembly;
  struct table file_numbers;
  unsigned views;
};

/* A debugger shows a macro at its outermost call, and a repeat block where it is written. */
static struct ccrh_location outermost_call(struct ccrh_location location)
{
  struct ccrh_location result = location;
  for (; location.origin && location.origin->macro; location = location.origin->location)
    if (location.origin->macro[0] != '.')
      result = location.origin->location;
  return result;
}

/* With a view, GNU as notes the line at once, and so also for an instruction given as numbers. */
static void put_line_number(struct printer *printer, const struct asm_statement *statement)
{
  struct asm_output *out = &printer->out;
  struct ccrh_location location = outermost_call(statement->line.location);
  char *number = table_get(&printer->file_numbers, location.file);
  if (!number) {
    number = format_text("%zu ", printer->file_numbers.count + 1);
    table_put(&printer->file_numbers, location.file, number);
    asm_put(out, format_text("\t.file %s", number));
    asm_put_string(out, ccrh_span_of(location.file));
    asm_put(out, "\n");
  }
  asm_put(out, format_text("\t.loc %s%u view .LVU%u\n", number, location.line, printer->views++));
}

static void put_instruction(struct printer *printer, const struct asm_statement *statement)
{
  struct asm_unit *unit = printer->out.unit;
  struct asm_code code;
  if (!asm_expand(unit, statement, &code))
    return;
  /* GNU as has line numbers only for sections of code. */
  if (unit->options.has_line_numbers && statement->section->attribute->kind == CCRH_TEXT)
    put_line_number(printer, statement);
  for (size_t i = 0; i < code.count && asm_put_instruction(&printer->out, &code, &code.items[i]);
       i++)
    if (unit->options.is_body)
      asm_note_effects(printer->assembly, &code.items[i]);
}

static void put_section_start(struct asm_output *out, struct asm_section *section)
{
  const char *flags = section->attribute->kind == CCRH_TEXT    ? "ax"
                      : section->attribute->kind == CCRH_CONST ? "a"
                                                               : "aw";
  if (out->unit->options.is_body || section->is_replaced)
    return;
  asm_put(out, format_text("\t.section \"%s\", \"%s\", @%s\n", section->name, flags,
                           section->is_bss ? "nobits" : "progbits"));
  if (!section->is_printed && section->alignment > 1)
    asm_put(out, format_text("\t.balign %u\n", (unsigned)section->alignment));
  section->is_printed = true;
}

/* The object needs only a public .equ. Other constants are there for the reader. */
static void put_constant(struct asm_output *out, const struct asm_statement *statement)
{
  const struct asm_symbol *symbol = statement->symbol;
  struct asm_value value;
  if (!asm_evaluate(out->unit, statement->operands->expression, &value))
    return;
  bool is_plain = !value.symbol || (value.symbol->kind == ASM_LABEL && value.form <= CCRH_ADDRESS &&
                                    value.part == ASM_WHOLE && !value.subtracted);
  if (symbol->is_global && !is_plain)
    asm_error(out->unit, "the public symbol %qs must be a constant, or an address in this file",
              statement->head, NULL, NULL);
  if (!symbol->is_global && (value.symbol || !out->unit->options.is_readable))
    return;
  asm_put(out, "\t.set ");
  asm_put_symbol(out, symbol);
  asm_put(out, ", ");
  asm_put_sum(out, &value);
  asm_put(out, "\n");
}

static void put_declaration(struct printer *printer, const struct asm_statement *statement)
{
  struct asm_output *out = &printer->out;
  const struct asm_symbol *symbol = statement->symbol;
  if (out->unit->options.is_body && symbol->kind != ASM_LABEL)
    asm_error(out->unit, "%qs is declared, but is no label of this function", statement->head, NULL,
              NULL);
  else if (symbol->kind == ASM_SET || symbol->kind == ASM_MACRO)
    asm_error(out->unit, "%qs cannot be public; only a label or a %<.equ%> can", statement->head,
              NULL, NULL);
  else if (symbol->names_section)
    asm_error(out->unit, "%qs cannot be public, because a section has that name", statement->head,
              NULL, NULL);
  if (!symbol->is_global || (symbol->kind == ASM_UNDEFINED && !symbol->is_weak))
    return;
  printer->assembly->has_public_label = true;
  asm_put(out, symbol->is_weak ? "\t.weak " : "\t.global ");
  asm_put_symbol(out, symbol);
  asm_put(out, "\n");
}

static void put_statement(struct printer *printer, const struct asm_statement *statement)
{
  struct asm_output *out = &printer->out;
  switch (statement->kind) {
  case ASM_NOTHING:
    break;
  case ASM_DEFINITION:
    if (statement->operand_count) {
      put_constant(out, statement);
    } else {
      asm_put_symbol(out, statement->symbol);
      asm_put(out, ":\n");
    }
    break;
  case ASM_DECLARATION:
    put_declaration(printer, statement);
    break;
  case ASM_SECTION_START:
    put_section_start(out, statement->section);
    break;
  case ASM_INSTRUCTION:
    put_instruction(printer, statement);
    break;
  default:
    /* Data may be an instruction in disguise. */
    printer->assembly->leaves = true;
    asm_put_data(out, statement);
  }
}

/* After the last line that was written since START, or else on a line of its own. */
static void put_comment(struct asm_output *out, const struct asm_line *line, size_t start)
{
  struct ccrh_span comment = line->comment;
  if (!comment.start) {
    if (!ccrh_span_trim(line->text).length)
      asm_put(out, "\n");
    return;
  }
  out->text.count -= out->text.count > start;
  asm_put(out, comment.start - 1 > line->text.start ? "\t/*" : "/*");
  for (size_t i = 0; i < comment.length; i++) {
    char c = comment.start[i];
    if (c == '/' && i && comment.start[i - 1] == '*')
      asm_put(out, " ");
    APPEND(out->text, (unsigned char)c < ' ' && c != '\t' ? ' ' : c);
  }
  asm_put(out, " */\n");
}

/* ccrh-link reads the attribute from a section's name. Where that fails, a note tells it. */
static void put_section_notes(struct asm_output *out)
{
  for (EACH(each, out->unit->sections)) {
    const struct asm_section *section = *each;
    struct ccrh_section parts;
    if (section->is_replaced ||
        (ccrh_parse_section(section->name, &parts) && parts.attribute == section->attribute &&
         parts.bss == section->is_bss))
      continue;
    asm_put(out,
            format_text("\t%s\n", ccrh_section_note_assembly(&(struct ccrh_section_note){
                                      ccrh_span_of(section->name), section->attribute,
                                      section->is_bss, section->is_absolute, section->address})));
  }
}

/* CULPRIT has left the address odd. Each run of code is reported once. */
static void refuse_odd_address(struct asm_unit *unit, const struct asm_statement **culprit)
{
  if (!*culprit)
    return;
  asm_visit(unit, *culprit);
  asm_error(unit, "%qs leaves the code after it at an odd address; add a byte", (*culprit)->head,
            NULL, NULL);
  *culprit = NULL;
}

static bool ends_odd(const struct asm_statement *statement)
{
  return statement->section &&
         (statement->section->address + statement->offset + statement->size) % 2;
}

void asm_print(struct asm_unit *unit, struct ccrh_assembly *assembly)
{
  struct printer printer = {.out.unit = unit, .assembly = assembly};
  struct asm_output *out = &printer.out;
  const struct asm_statement *odd = NULL;
  size_t line_start = 0;
  for (const struct asm_statement *next = unit->statements; next; next = next->next) {
    if (next->kind == ASM_SECTION_START || next->size % 2)
      odd = ends_odd(next) ? next : NULL;
    if (next->kind == ASM_INSTRUCTION)
      refuse_odd_address(unit, &odd);
    asm_visit(unit, next);
    put_statement(&printer, next);
    if (unit->options.is_readable && asm_ends_line(next)) {
      put_comment(out, &next->line, line_start);
      line_start = out->text.count;
    }
  }
  if (unit->options.is_body) {
    refuse_odd_address(unit, &odd);
  } else {
    asm_put_aliases(out);
    put_section_notes(out);
  }
  APPEND(out->text, '\0');
  assembly->text = out->text.items;
  assembly->references = out->references.items;
  assembly->reference_count = out->references.count;
}
