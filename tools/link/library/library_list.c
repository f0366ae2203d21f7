/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/library/library_list.h"

#include "link/map/list_file.h"

static void put_symbols(FILE *out, const struct elf_file *object, const struct elf_section *section)
{
  for (EACH(symbol, object->symbols))
    if (symbol->is_defined && symbol->binding != STB_LOCAL && symbol->section == section)
      fprintf(out, "    %s\n", symbol->name);
}

static void put_contents(FILE *out, const struct elf_file *object, unsigned shown)
{
  for (EACH(section, object->sections)) {
    if (!takes_memory(section))
      continue;
    if (shown & SHOW_SECTION)
      fprintf(out, "  %s\n", section->name);
    if (shown & SHOW_SYMBOL)
      put_symbols(out, object, section);
  }
  if (shown & SHOW_SYMBOL)
    put_symbols(out, object, NULL);
}

void write_library_list(const char *library, const module_list *modules, unsigned shown)
{
  FILE *out = start_list_file();
  put_title(out, "Library Information");
  fprintf(out,
          "\nLIBRARY NAME=%s\nCPU=RH850\nENDIAN=Little\nATTRIBUTE=user\nNUMBER OF MODULE=%zu\n",
          library, modules->count);
  put_title(out, "Library List");
  fputs("\nMODULE\n  SECTION\n    SYMBOL\n\n", out);
  for (EACH(module, *modules)) {
    fprintf(out, "%s\n", module->name);
    put_contents(out, module->object, shown);
  }
  finish_list_file(out);
}
