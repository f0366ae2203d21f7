/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/library_bases.h"

#include "base/report.h"
#include "link/layout/bases.h"
#include "link/layout/offset_references.h"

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
    /* The script's own symbols have no type, and belong to no base. */
    if (!target || !start || !end || target->type == STT_NOTYPE)
      continue;
    enum ccrh_base base =
        target->value - start->value < end->value - start->value ? CCRH_BASE_GP : CCRH_BASE_R0;
    if (base != reference.offset.base)
      report_error("%s", wrong_base_message(
                             &reference,
                             format_text("the library's '%s'", source_name(target->name)), base));
  }
}
