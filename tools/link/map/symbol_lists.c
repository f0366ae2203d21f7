/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/map/symbol_lists.h"

#include "base/c_string.h"
#include "host/files.h"
#include "link/map/list_file.h"

enum { NUMBERS_COLUMN = 34 };
#define LINKERS_FILE "rlink_generates_01"

void put_extent(FILE *out, uint32_t address, uint32_t size)
{
  fprintf(out, "%*s%08x  %08x  %8x", NUMBERS_COLUMN, "", address,
          size ? address + size - 1 : address, size);
}

static void put_symbol(FILE *out, const struct placed_program *program,
                       const struct elf_symbol *symbol, const struct table *references)
{
  const char *entry = program->layout->options->entry;
  const char *type = symbol->type == STT_OBJECT                ? "data"
                     : symbol->type != STT_FUNC                ? "none"
                     : entry && same_text(entry, symbol->name) ? "entry"
                                                               : "func";
  fprintf(out, "  %s\n%*s%08x  %8x   %-5s,%c  %8s\n", symbol->name, NUMBERS_COLUMN, "",
          (unsigned)symbol->value, (unsigned)symbol->size, type,
          symbol->binding == STB_LOCAL  ? 'l'
          : symbol->binding == STB_WEAK ? 'w'
                                        : 'g',
          references ? format_text("%zx", references_to(references, symbol).count) : "*");
}

static const char *definer_of(const struct placed_program *program, const struct elf_symbol *symbol)
{
  const struct symbol *known = find_symbol(program->layout->program, symbol->name);
  return known && known->definer ? file_title(known->definer->file->name) : LINKERS_FILE;
}

void put_symbol_list(FILE *out, const struct placed_program *program,
                     const struct table *references)
{
  put_title(out, "Symbol List");
  fputs("\nSECTION=\n"
        "FILE=                               START        END    SIZE\n"
        "  SYMBOL                            ADDR        SIZE    INFO      COUNTS  OPT\n",
        out);
  for (EACH(section, program->sections)) {
    if (section->size)
      fprintf(out, "\nSECTION=%s\n", section->name);
    for (EACH(part, section->parts)) {
      if (!section->size || (!part->piece.size && !part->symbols.count))
        continue;
      fprintf(out, "FILE=%s\n", file_title(part->piece.file));
      put_extent(out, part->piece.address, part->piece.size);
      fputc('\n', out);
      for (EACH(symbol, part->symbols))
        put_symbol(out, program, *symbol, references);
    }
  }
  fputs("\nAbsolute value symbols\n", out);
  const char *file = "";
  for (EACH(symbol, program->absolute)) {
    if (!same_text(file, definer_of(program, *symbol)))
      fprintf(out, "FILE=%s\n", file = definer_of(program, *symbol));
    put_symbol(out, program, *symbol, references);
  }
}

struct unit_part {
  const char *section;
  symbol_list symbols;
};

struct unit {
  const char *name;
  size_t number;
  VECTOR(struct unit_part) parts;
};

struct units {
  VECTOR(struct unit *) list;
  struct table by_file;
};

static struct unit *unit_of(struct units *units, const char *file)
{
  struct unit *unit = table_get(&units->by_file, file);
  if (!unit) {
    unit = allocate(sizeof *unit);
    *unit = (struct unit){stem_part(file_title(file)), units->list.count + 1, {0}};
    APPEND(units->list, unit);
    table_put(&units->by_file, file, unit);
  }
  return unit;
}

/* The objects come in the order of the inputs, and the members of libraries after them. */
static struct units collect_units(const struct placed_program *program)
{
  struct units units = {0};
  for (EACH(object, program->layout->program->objects))
    if (!object->file->is_member)
      unit_of(&units, object->file->name);
  for (EACH(section, program->sections))
    for (EACH(part, section->parts))
      if (section->slot->half == RUN_HALF) {
        struct unit *unit = unit_of(&units, part->piece.file);
        APPEND(unit->parts, (struct unit_part){section->name, part->symbols});
      }
  struct unit *linker = unit_of(&units, LINKERS_FILE);
  APPEND(linker->parts, (struct unit_part){"", program->absolute});
  return units;
}

static void put_referrers(FILE *out, struct units *units, const struct elf_symbol *symbol,
                          reference_list references)
{
  fprintf(out, "%17s%s\n%33s%08x", "", symbol->name, "", (unsigned)symbol->value);
  for (EACH(reference, references)) {
    const struct placed_part *part = part_at(reference->section, reference->address);
    if (reference != references.items)
      fprintf(out, "\n%41s", "");
    fprintf(out, " %04zu(%08x:%s)", unit_of(units, part ? part->piece.file : LINKERS_FILE)->number,
            reference->address, reference->section->name);
  }
  fputc('\n', out);
}

void put_cross_references(FILE *out, const struct placed_program *program,
                          const struct table *references)
{
  put_title(out, "Cross Reference List");
  fputs("\nNo   Unit Name   Global.Symbol   Location External Information\n"
        "---- ----------- --------------- -------- ---------------------\n",
        out);
  struct units units = collect_units(program);
  for (EACH(unit, units.list)) {
    fprintf(out, "%04zu %s\n", (*unit)->number, (*unit)->name);
    for (EACH(part, (*unit)->parts)) {
      fprintf(out, "     SECTION=%s\n", part->section);
      for (EACH(symbol, part->symbols))
        if ((*symbol)->binding != STB_LOCAL)
          put_referrers(out, &units, *symbol, references_to(references, *symbol));
    }
  }
}
