/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/map/rlink_map.h"

#include "link/map/list_file.h"
#include "link/map/symbol_lists.h"

static const char *attribute_of(const struct placed_section *section)
{
  static const char *const names[] = {[CONTENT_NONE] = "OTHER",
                                      [CONTENT_BSS] = "BSS",
                                      [CONTENT_CONST] = "CONST",
                                      [CONTENT_DATA] = "DATA",
                                      [CONTENT_CODE] = "TEXT"};
  return names[section->slot->section->content];
}

static void put_mapping_list(FILE *out, const struct placed_program *program, bool has_attributes)
{
  put_title(out, "Mapping List");
  fprintf(out, "\nSECTION                            START      END         SIZE   ALIGN%s\n",
          has_attributes ? "   ATTRIBUTE" : "");
  for (EACH(section, program->sections)) {
    fprintf(out, "%s\n", section->name);
    put_extent(out, section->address, section->size);
    fprintf(out, "   %x%s%s\n", section->alignment, has_attributes ? "       " : "",
            has_attributes ? attribute_of(section) : "");
  }
}

void put_total_sizes(FILE *out, const struct placed_program *program)
{
  uint32_t ram = 0, constants = 0, code = 0;
  for (EACH(placed, program->sections)) {
    const struct section *section = placed->slot->section;
    if (section->ram_name ? placed->slot->half == RUN_HALF : section->content == CONTENT_BSS)
      ram += placed->size;
    else if (section->content == CONTENT_CODE)
      code += placed->size;
    else
      constants += placed->size;
  }
  fprintf(out,
          "RAMDATA SECTION:  %08x Byte(s)\nROMDATA SECTION:  %08x Byte(s)\n"
          "PROGRAM SECTION:  %08x Byte(s)\n",
          ram, constants, code);
}

void put_rlink_map(FILE *out, const struct placed_program *program,
                   const struct elf_file *relocated)
{
  unsigned shown = program->layout->options->shown;
  struct table references = relocated ? find_references(program, relocated) : (struct table){0};
  put_mapping_list(out, program, shown & SHOW_ATTRIBUTE);
  if (shown & SHOW_TOTAL_SIZE) {
    put_title(out, "Total Section Size");
    fputc('\n', out);
    put_total_sizes(out, program);
  }
  if (shown & (SHOW_SYMBOL | SHOW_REFERENCE))
    put_symbol_list(out, program, shown & SHOW_REFERENCE ? &references : NULL);
  if (shown & SHOW_XREFERENCE)
    put_cross_references(out, program, &references);
}
