/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/image/selection.h"

#include "link/image/linked_image.h"

struct selection select_parts(const struct memory_image *image, const char *option,
                              const part_list *parts)
{
  struct selection selection = {0};
  for (EACH(part, *parts))
    if (part->section)
      add_named_section(image, option, part->section, &selection.sections);
    else
      APPEND(selection.ranges, (struct span){part->first, (uint64_t)part->last + 1});
  sort_pieces(&selection.sections);
  unite_spans(&selection.ranges);
  return selection;
}

bool names_section(const struct selection *selection, const struct elf_section *section)
{
  for (EACH(piece, selection->sections))
    if (piece->section == section)
      return true;
  return false;
}
