/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/sections.h"

#include "asm/expression.h"
#include "base/c_string.h"
#include "base/scanner.h"
#include "ccrh/section_name.h"

#include <inttypes.h>

/* An object is padded by as much. */
enum { MOST_ALIGNMENT = 16 << 20 };

/* Assembly names an attribute by its default section, without the dot. */
static bool find_attribute(struct ccrh_span word, struct asm_section *section)
{
  section->attribute = ccrh_find_assembly_attribute(word, &section->is_bss);
  return section->attribute;
}

static const char *default_name(const struct asm_section *section)
{
  return section->is_bss ? section->attribute->bss_section : section->attribute->section;
}

static void enter(struct asm_unit *unit, struct asm_section *section, const struct asm_token *head)
{
  unit->section = section;
  section->is_replaced = false;
  const struct asm_statement *start =
      asm_add_statement(unit, ASM_SECTION_START, head->written, NULL, 0);
  if (!section->first_statement)
    section->first_statement = start;
}

static bool open_section(struct asm_unit *unit, struct asm_section wanted,
                         const struct asm_token *head)
{
  struct asm_section *section = table_get(&unit->sections_by_name, wanted.name);
  if (!wanted.alignment)
    wanted.alignment = wanted.attribute->kind == CCRH_TEXT ? 2 : 4;
  if (!section) {
    section = allocate(sizeof *section);
    *section = wanted;
    table_put(&unit->sections_by_name, section->name, section);
    APPEND(unit->sections, section);
  }
  enter(unit, section, head);
  if (section->attribute != wanted.attribute || section->is_bss != wanted.is_bss)
    return asm_error(unit, "%qs gives section %qs another attribute than it had", head->written,
                     section->name, NULL);
  if (wanted.has_fixed_alignment && section->alignment != wanted.alignment)
    return asm_error(unit, "%qs gives section %qs another alignment than it had", head->written,
                     section->name, NULL);
  return (!section->is_absolute && !wanted.is_absolute) || section->first_statement->next == NULL ||
         asm_error(unit, "%qs opens the absolute section %qs a second time", head->written,
                   section->name, NULL);
}

bool asm_need_section(struct asm_unit *unit, const struct asm_token *head, bool has_contents)
{
  if (!unit->section) {
    struct asm_section code = {0};
    find_attribute(ccrh_span_of(unit->options.conditions & CCRH_PIC ? "pctext" : "text"), &code);
    code.name = code.base_name = default_name(&code);
    open_section(unit, code, head);
  }
  return !has_contents || !unit->section->is_bss ||
         asm_refuse(unit, "%qs cannot stand in section %qs, which has no contents; use %<.ds%>",
                    head, unit->section->name);
}

static bool check_options(struct asm_unit *unit, const struct ccrh_attribute *attribute,
                          const struct asm_token *word)
{
  static const struct {
    unsigned condition;
    const char *option;
  } options[] = {{CCRH_PIC, "-pic"}, {CCRH_PIROD, "-pirod"}, {CCRH_PID, "-pid"}};
  for (size_t i = 0; i < CCRH_COUNT(options); i++) {
    bool is_given = unit->options.conditions & options[i].condition;
    if ((is_given ? attribute->forbids : attribute->needs) & options[i].condition)
      return asm_refuse(unit,
                        is_given ? "attribute %qs cannot be used with %qs"
                                 : "attribute %qs needs the option %qs",
                        word, options[i].option);
  }
  return true;
}

static bool parse_attribute(struct asm_unit *unit, struct asm_section *section)
{
  if (!find_attribute(unit->token->text, section))
    return asm_expected(unit, "an attribute such as text, const, data or bss");
  return check_options(unit, section->attribute, asm_take(unit));
}

static bool set_name(struct asm_unit *unit, const struct asm_token *token,
                     struct asm_section *section)
{
  struct ccrh_span name = token->text;
  if (token->kind == ASM_STRING)
    name = (struct ccrh_span){name.start + 1, name.length - 2};
  bool is_valid = name.length && name.length <= CCRH_NAME_LIMIT;
  for (size_t i = 0; is_valid && i < name.length; i++)
    is_valid = ccrh_is_identifier_character(name.start[i]) || strchr(".@$", name.start[i]);
  if (!is_valid)
    return asm_refuse(unit,
                      "%qs cannot name a section; use up to 1024 letters, digits, dots, %<_%> and "
                      "%<@%>",
                      token, NULL);
  section->name = section->base_name = copy_span(name);
  if (same_text(section->name, default_name(section)))
    return true;
  struct asm_section other;
  if (*name.start == '.' &&
      find_attribute((struct ccrh_span){name.start + 1, name.length - 1}, &other) &&
      same_text(section->name, default_name(&other)))
    return asm_refuse(unit, "the default section %s cannot have another attribute", token, NULL);
  if (starts_with(section->name, ".debug") ||
      ccrh_find_choice(name, ".comment|.symtab|.strtab|.shstrtab|.line|.stab|.stabstr") >= 0)
    return asm_refuse(unit, "the object format keeps the name %s for itself; rename the section",
                      token, NULL);
  const char *prefix = ccrh_reserved_prefix(
      &(struct ccrh_section){.user = name, .attribute = section->attribute, .bss = section->is_bss},
      false);
  return !prefix || asm_refuse(unit,
                               "GNU as would give section %s another type, because it starts with "
                               "%qs; rename it",
                               token, prefix);
}

bool asm_parse_section(struct asm_unit *unit, const struct asm_token *head)
{
  struct asm_section section = {0};
  if (unit->token->kind == ASM_END)
    return asm_expected(unit, "the name of a section");
  const struct asm_token *name = asm_take(unit);
  if (!asm_expect(unit, ',') || !parse_attribute(unit, &section) || !set_name(unit, name, &section))
    return false;
  if (asm_accept(unit, ',')) {
    const struct asm_token *word = unit->token;
    if (!asm_is_word(word, "align"))
      return asm_expected(unit, "align=N");
    asm_take(unit);
    if (!asm_expect(unit, '=') || !asm_parse_constant(unit, 1, 4, &section.alignment))
      return false;
    if (section.alignment == 3 || section.attribute->kind == CCRH_TEXT)
      return asm_refuse(unit, "%qs takes 1, 2 or 4, and is not for code", word, NULL);
    section.has_fixed_alignment = true;
  }
  return asm_expect_end(unit) && open_section(unit, section, head);
}

bool asm_parse_segment(struct asm_unit *unit, const struct asm_token *name,
                       const struct asm_token *head)
{
  struct asm_section section = {0};
  const struct asm_token *word = unit->token;
  bool is_data = asm_is_word(head, ".dseg");
  unsigned conditions = unit->options.conditions;
  if (word->kind == ASM_END)
    find_attribute(ccrh_span_of(is_data                 ? conditions & CCRH_PID ? "sdata32" : "data"
                                : conditions & CCRH_PIC ? "pctext"
                                                        : "text"),
                   &section);
  else if (!parse_attribute(unit, &section))
    return false;
  if ((section.attribute->kind == CCRH_DATA) != is_data)
    return asm_refuse(unit, "attribute %qs belongs to %qs", word, is_data ? ".cseg" : ".dseg");
  section.name = section.base_name = default_name(&section);
  return (!name || set_name(unit, name, &section)) && asm_expect_end(unit) &&
         open_section(unit, section, head);
}

static bool is_untouched(const struct asm_section *section)
{
  const struct asm_statement *next = section->first_statement->next;
  while (next && (next->kind == ASM_NOTHING || next->kind == ASM_DECLARATION))
    next = next->next;
  return !next && !section->is_absolute;
}

bool asm_parse_org(struct asm_unit *unit, const struct asm_token *head)
{
  uint32_t address;
  if (!asm_parse_constant(unit, 0, UINT32_MAX, &address) || !asm_expect_end(unit))
    return false;
  asm_need_section(unit, head, false);
  struct asm_section *old = unit->section;
  const struct ccrh_attribute *attribute = old->attribute;
  if (attribute == &ccrh_plain_tdata || attribute->base == CCRH_BASE_PC ||
      (unit->options.conditions & CCRH_PID && attribute->base != CCRH_BASE_R0))
    return asm_refuse(unit, "%qs cannot fix the address of a section with attribute %qs", head,
                      default_name(old) + 1);
  old->is_replaced = is_untouched(old);
  uint32_t alignment = attribute->kind == CCRH_TEXT ? 2 : 4;
  while (address % alignment)
    alignment /= 2;
  return open_section(
      unit,
      (struct asm_section){.name = format_text("%s.AT%" PRIX32, old->base_name, address),
                           .base_name = old->base_name,
                           .attribute = attribute,
                           .is_bss = old->is_bss,
                           .is_absolute = true,
                           .address = address,
                           .alignment = alignment},
      head);
}

bool asm_parse_offset(struct asm_unit *unit, const struct asm_token *head)
{
  struct asm_operand offset;
  return asm_parse_value(unit, &offset) && asm_expect_end(unit) &&
         asm_need_section(unit, head, true) &&
         asm_add_statement(unit, ASM_OFFSET, head->written, &offset, 1);
}

bool asm_parse_align(struct asm_unit *unit, const struct asm_token *head)
{
  const struct asm_token *first = unit->token;
  uint32_t bytes, filler = 0;
  if (!asm_parse_constant(unit, 2, INT32_MAX, &bytes))
    return false;
  struct ccrh_span text = asm_text_since(unit, first);
  bool has_filler = asm_accept(unit, ',');
  first = unit->token;
  if ((has_filler && !asm_parse_constant(unit, 0, UINT32_MAX, &filler)) || !asm_expect_end(unit) ||
      !asm_need_section(unit, head, has_filler))
    return false;
  if (filler > UINT8_MAX && filler < (uint32_t)INT8_MIN)
    asm_warning(unit, "%qs does not fit, so only its low 8 bits are kept",
                asm_text_since(unit, first), NULL);
  filler &= UINT8_MAX;
  struct asm_section *section = unit->section;
  if (bytes % 2)
    return asm_error(unit, "the alignment %qs must be even", text, NULL, NULL);
  if (section->has_fixed_alignment && bytes > section->alignment)
    return asm_error(unit, "%qs is more than the %<align=%> of section %qs", text, section->name,
                     NULL);
  /* ELF has only powers of two. */
  uint32_t power = bytes & -bytes;
  if (power > MOST_ALIGNMENT)
    return asm_error(unit, "the alignment %qs is past the limit of 16 MiB", text, NULL, NULL);
  if (power > section->alignment && section->address % power == 0)
    section->alignment = power;
  struct asm_operand operand = {.kind = ASM_VALUE, .expression = asm_constant(filler, text)};
  asm_add_statement(unit, ASM_ALIGNMENT, head->written, &operand, has_filler)->width = bytes;
  return true;
}

static void mark_section_name(struct asm_unit *unit, const char *name)
{
  struct asm_symbol *symbol = asm_find_symbol(unit, ccrh_span_of(name));
  if (symbol)
    symbol->names_section = true;
}

void asm_mark_section_names(struct asm_unit *unit)
{
  static const char *const in_every_object[] = {".text", ".data", ".bss"};
  for (size_t i = 0; i < CCRH_COUNT(in_every_object); i++)
    mark_section_name(unit, in_every_object[i]);
  for (EACH(section, unit->sections))
    if (!(*section)->is_replaced)
      mark_section_name(unit, (*section)->name);
}
