/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "as/listing.h"

#include "asm/unit.h"
#include "host/output_files.h"

#include <inttypes.h>

enum { BYTES_IN_ROW = 8, MOST_ROWS = 8 };

/* The statements of one line. */
struct row {
  const struct asm_statement *first, *last;
  const unsigned char *bytes;
  uint32_t size;
  bool has_place;
};

static void write_bytes(FILE *file, const struct row *row, uint32_t start)
{
  const struct asm_statement *last = row->last;
  uint32_t place =
      row->has_place ? last->section->address + last->offset + last->size - row->size : 0;
  if (row->has_place)
    fprintf(file, "%08" PRIX32 " ", place + start);
  else
    fprintf(file, "%9s", "");
  for (uint32_t i = start; i < start + BYTES_IN_ROW; i++)
    if (row->bytes && i < row->size)
      fprintf(file, "%02X", row->bytes[i]);
    else
      fputs("  ", file);
}

static void write_row(FILE *file, const struct row *row)
{
  const struct asm_line *line = &row->first->line;
  const struct ccrh_origin *origin = line->location.origin;
  write_bytes(file, row, 0);
  fprintf(file, " %6u%c %.*s\n", line->location.line,
          !origin         ? ' '
          : origin->macro ? '+'
                          : '>',
          (int)line->text.length, line->text.start);
  for (uint32_t start = BYTES_IN_ROW; row->bytes && start < row->size; start += BYTES_IN_ROW) {
    if (start == BYTES_IN_ROW * MOST_ROWS) {
      fputs("         ...\n", file);
      break;
    }
    write_bytes(file, row, start);
    fputc('\n', file);
  }
}

void write_listing(const struct ccrh_assembly *assembly, const struct elf_file *object,
                   const char *path)
{
  struct table sections = {0};
  for (EACH(section, object->sections))
    table_put(&sections, section->name, section);
  FILE *file = create_file(path);
  fputs("OFFSET   CODE               LINE  SOURCE (+ from a macro or a repeat, > included)\n",
        file);
  struct row row = {0};
  for (const struct asm_statement *next = assembly->unit->statements; next; next = next->next) {
    const struct elf_section *section =
        next->size ? table_get(&sections, next->section->name) : NULL;
    if (section && section->bytes && !row.bytes)
      row.bytes = section->bytes + next->offset;
    row.first = row.first ? row.first : next;
    row.last = next;
    row.size += next->size;
    row.has_place |= next->size || (next->kind == ASM_DEFINITION && !next->operand_count);
    if (asm_ends_line(next)) {
      write_row(file, &row);
      row = (struct row){0};
    }
  }
  fputs("\nSIZE     ALIGN SECTION\n", file);
  for (EACH(section, assembly->unit->sections))
    if (!(*section)->is_replaced)
      fprintf(file, "%08" PRIX32 " %5" PRIu32 " %s\n", (*section)->size, (*section)->alignment,
              (*section)->name);
  close_file(file, path);
}
