/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/library_bases.h"

#include "base/c_string.h"
#include "base/report.h"
#include "link/layout/bases.h"
#include "link/layout/offset_references.h"

/* A section's symbol or a -define stays where it is. Only code that moves has these forms. */
static void warn_if_taken_to_move(const struct offset_reference *reference)
{
  const struct ccrh_offset *offset = &reference->offset;
  if (offset->base == CCRH_BASE_R0 ||
      (offset->form != CCRH_FORM_32 && offset->base != CCRH_BASE_PC))
    return;
  for (enum ccrh_base base = CCRH_BASE_GP; base < CCRH_BASES; base++)
    if (same_text(reference->variable_name, base_symbols[base].rlink) ||
        (base_symbols[base].gnu && same_text(reference->variable_name, base_symbols[base].gnu)))
      return;
  report_warning("the link gives '%s' a fixed address, but %s addresses it from %s, which is wrong "
                 "after a move; declare it under #pragma section text, const or r0_disp32",
                 source_name(reference->variable_name), user_of(reference->symbol),
                 ccrh_base_names[offset->base]);
}

void check_library_bases(const struct program *program, const struct elf_file *image)
{
  struct table in_image = {0};
  for (EACH(global, program->symbols)) {
    struct offset_reference reference;
    if (!read_offset_reference(program, global, &reference) || definition_of(&reference) ||
        !global->user->is_linked)
      continue;
    if (!in_image.count)
      for (EACH(symbol, image->symbols))
        if (symbol->binding != STB_LOCAL)
          table_put(&in_image, symbol->name, symbol);
    const struct elf_symbol *target = table_get(&in_image, reference.variable_name);
    const struct elf_symbol *start = table_get(&in_image, SMALL_DATA_START);
    const struct elf_symbol *end = table_get(&in_image, SMALL_DATA_END);
    if (target && target->type == STT_NOTYPE)
      warn_if_taken_to_move(&reference);
    /* The script's own symbols have no type, and belong to no base. */
    if (!target || !start || !end || target->type == STT_NOTYPE)
      continue;
    enum ccrh_base base =
        target->value - start->value < end->value - start->value ? CCRH_BASE_GP : CCRH_BASE_R0;
    if (base != reference.offset.base && target->type == STT_FUNC)
      report_error("the library's '%s' counts from r0, but %s addresses it from %s; include "
                   "its standard header in place of declaring it, or declare it under #pragma "
                   "section text",
                   source_name(target->name), user_of(global),
                   ccrh_base_names[reference.offset.base]);
    else if (base != reference.offset.base)
      report_error("%s", wrong_base_message(
                             &reference,
                             format_text("the library's '%s'", source_name(target->name)), base));
  }
}
