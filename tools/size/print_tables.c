/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/print.h"

#include <inttypes.h>
#include <string.h>

enum { NARROWEST = 16, WIDEST = 48, BAR_WIDTH = 30 };

static int widen(int width, const char *name)
{
  size_t length = strlen(name);
  return length > (size_t)width && length <= WIDEST ? (int)length : width;
}

static void print_sum(FILE *out, int width, const char *name, const struct sum *sum)
{
  fprintf(out, "%-*s %10" PRIu64 " %10" PRIu64 "\n", width, name, sum->rom, sum->ram);
}

static void print_sums(FILE *out, int width, const char *title, const struct sums *sums)
{
  fprintf(out, "%-*s %10s %10s\n", width, title, "ROM", "RAM");
  for (EACH(row, sums->rows))
    print_sum(out, width, (*row)->name, *row);
  fputs("\n", out);
}

static void print_fill(FILE *out, const struct fill *fill)
{
  fputs(memory_type_names[fill->type], out);
  if (fill->range)
    fprintf(out, " %08x-%08x", fill->range->first, fill->range->last);
  fputs(" [", out);
  /* Rounded up, so that no use looks like none. */
  for (uint64_t cell = 0; cell < BAR_WIDTH; cell++)
    fputc(cell * fill->capacity < fill->used * BAR_WIDTH ? '#' : '.', out);
  fprintf(out, "] %5.1f%%  %" PRIu64 " of %" PRIu64 "\n",
          100.0 * (double)fill->used / (double)fill->capacity, fill->used, fill->capacity);
}

void print_tables(FILE *out, const struct usage *usage)
{
  int width = NARROWEST;
  for (EACH(row, usage->sections.rows))
    width = widen(width, (*row)->name);
  for (EACH(symbol, usage->symbols))
    width = widen(width, symbol->name);

  print_sums(out, width, "Section", &usage->sections);
  print_sums(out, width, "Component", &usage->components);
  if (usage->cores.rows.count > (table_get(&usage->cores.by_name, NO_CORE_NAME) != NULL))
    print_sums(out, width, "Core", &usage->cores);
  print_sum(out, width, "Total", &usage->total);

  if (usage->fills.count)
    fputs("\n", out);
  for (EACH(fill, usage->fills))
    print_fill(out, fill);

  if (usage->symbols.count)
    fprintf(out, "\n%-*s %10s  Section\n", width, "Symbol", "Size");
  for (EACH(symbol, usage->symbols))
    fprintf(out, "%-*s %10" PRIu64 "  %s\n", width, symbol->name, symbol->size, symbol->section);
}
