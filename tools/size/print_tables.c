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

static void print_region(FILE *out, int width, const struct region *region, bool names_files)
{
  fprintf(out, "%s %08" PRIx64 "-%08" PRIx64 "\n", memory_type_names[region->type], region->start,
          region->end - 1);
  for (EACH(stretch, region->stretches)) {
    const char *remark = stretch->block ? remark_on(stretch, names_files) : "";
    fprintf(out, "    %08" PRIx64 "-%08" PRIx64 " %10" PRIu64 "  %-*s%s%s\n", stretch->start,
            stretch->end - 1, stretch->end - stretch->start, *remark ? width : 0,
            stretch->block ? stretch->block->name : "(gap)", *remark ? "  " : "", remark);
  }
  fputs("\n", out);
}

static void print_symbol(FILE *out, int width, const struct sized_symbol *symbol, bool has_address)
{
  fprintf(out, "%-*s %10" PRIu64 "  ", width, symbol->name, symbol->size);
  if (has_address)
    fprintf(out, "%08" PRIx64 "  ", symbol->address);
  fprintf(out, "%s\n", symbol->section);
}

static size_t at_most(size_t count, size_t limit)
{
  return count < limit ? count : limit;
}

void print_tables(FILE *out, const struct usage *usage, struct report_options options)
{
  size_t symbols = at_most(usage->symbols.count, options.most_symbols);
  int width = NARROWEST;
  for (EACH(row, usage->sections.rows))
    width = widen(width, (*row)->name);
  for (size_t i = 0; i < symbols; i++)
    width = widen(width, usage->symbols.items[i].name);

  if (options.shows_addresses) {
    int block_width = NARROWEST;
    for (EACH(block, usage->blocks))
      block_width = widen(block_width, block->name);
    for (EACH(region, usage->regions))
      print_region(out, block_width, region, usage->linked_files > 1);
  }

  print_sums(out, width, "Section", &usage->sections);
  print_sums(out, width, "Component", &usage->components);
  if (names_a_core(usage))
    print_sums(out, width, "Core", &usage->cores);
  print_sum(out, width, "Total", &usage->total);

  if (usage->fills.count)
    fputs("\n", out);
  for (EACH(fill, usage->fills))
    print_fill(out, fill);

  if (symbols)
    fprintf(out, "\n%-*s %10s  %sSection\n", width, "Symbol", "Size",
            options.shows_addresses ? "Address   " : "");
  for (size_t i = 0; i < symbols; i++)
    print_symbol(out, width, &usage->symbols.items[i], options.shows_addresses);
  if (options.stacks)
    print_stack_table(out, options.stacks);
}

static void print_change(FILE *out, struct change change)
{
  fprintf(out, " %9" PRIu64 " %9" PRIu64 " %9s", change.old, change.new,
          growth_of(change) ? format_text("%+" PRId64, growth_of(change)) : "0");
}

static void print_sum_change(FILE *out, int width, const struct sum_change *change)
{
  fprintf(out, "%-*s", width, change->name);
  print_change(out, change->rom);
  print_change(out, change->ram);
  fputs("\n", out);
}

static void print_change_heading(FILE *out, int width, const char *title)
{
  fprintf(out, "%-*s %9s %9s %9s %9s %9s %9s\n", width, title, "Old ROM", "New ROM", "Change",
          "Old RAM", "New RAM", "Change");
}

static void print_sum_changes(FILE *out, int width, const char *title,
                              const sum_change_list *changes)
{
  if (!changes->count)
    return;
  print_change_heading(out, width, title);
  for (EACH(change, *changes))
    print_sum_change(out, width, change);
  fputs("\n", out);
}

static bool changes_a_core(const sum_change_list *cores)
{
  for (EACH(core, *cores))
    if (strcmp(core->name, NO_CORE_NAME) != 0)
      return true;
  return false;
}

void print_difference_tables(FILE *out, const struct difference *difference, size_t most_symbols)
{
  size_t symbols = at_most(difference->symbols.count, most_symbols);
  int width = NARROWEST;
  for (EACH(change, difference->sections))
    width = widen(width, change->name);
  for (EACH(move, difference->moves))
    width = widen(width, move->name);
  for (size_t i = 0; i < symbols; i++)
    width = widen(width, difference->symbols.items[i].name);

  print_sum_changes(out, width, "Section", &difference->sections);
  print_sum_changes(out, width, "Component", &difference->components);
  if (changes_a_core(&difference->cores))
    print_sum_changes(out, width, "Core", &difference->cores);
  if (!difference->sections.count)
    print_change_heading(out, width, "");
  print_sum_change(out, width, &difference->total);

  if (difference->moves.count)
    fprintf(out, "\n%-*s %9s %9s\n", width, "Moved section", "From", "To");
  for (EACH(move, difference->moves))
    fprintf(out, "%-*s  %08" PRIx64 "  %08" PRIx64 "\n", width, move->name, move->value.old,
            move->value.new);

  if (!symbols)
    return;
  fprintf(out, "\n%-*s %9s %9s %9s\n", width, "Symbol", "Old size", "New size", "Change");
  for (size_t i = 0; i < symbols; i++) {
    fprintf(out, "%-*s", width, difference->symbols.items[i].name);
    print_change(out, difference->symbols.items[i].value);
    fputs("\n", out);
  }
  if (symbols < difference->symbols.count)
    fprintf(out, "(%zu more; --symbols=%zu lists them)\n", difference->symbols.count - symbols,
            difference->symbols.count);
}
