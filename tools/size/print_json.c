/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/print.h"
#include "host/json.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_string(FILE *out, const char *key, const char *text)
{
  fprintf(out, "\"%s\": ", key);
  put_json_string(out, text);
  fputs(", ", out);
}

static void start_row(FILE *out, bool is_first)
{
  fputs(is_first ? "\n    {" : ",\n    {", out);
}

static void finish_sum(FILE *out, const struct sum *sum)
{
  fprintf(out, "\"rom\": %" PRIu64 ", \"ram\": %" PRIu64 "}", sum->rom, sum->ram);
}

static void print_sums(FILE *out, const char *key, const struct sums *sums)
{
  fprintf(out, "  \"%s\": [", key);
  for (EACH(row, sums->rows)) {
    start_row(out, row == sums->rows.items);
    print_string(out, "name", (*row)->name);
    finish_sum(out, *row);
  }
  fputs("],\n", out);
}

static void print_extent(FILE *out, uint64_t start, uint64_t end)
{
  fprintf(out, "\"first\": %" PRIu64 ", \"last\": %" PRIu64 ", \"size\": %" PRIu64, start, end - 1,
          end - start);
}

static void print_stretch(FILE *out, const struct stretch *stretch)
{
  const struct block *block = stretch->block;
  if (block) {
    print_string(out, "section", block->name);
    print_string(out, "component", block->component);
    print_string(out, "file", block->file);
    if (block->is_rom_side)
      print_string(out, "copied_to", block->section->name);
    else if (block->section->rom_name)
      print_string(out, "copy_of", block->section->rom_name);
  } else {
    fputs("\"section\": null, ", out);
  }
  print_extent(out, stretch->start, stretch->end);
}

static void print_regions(FILE *out, const region_list *regions)
{
  fputs("  \"regions\": [", out);
  for (EACH(region, *regions)) {
    start_row(out, region == regions->items);
    print_string(out, "type", memory_type_names[region->type]);
    print_extent(out, region->start, region->end);
    fprintf(out, ", \"used\": %" PRIu64 ", \"contents\": [", region->used);
    for (EACH(stretch, region->stretches)) {
      fputs(stretch == region->stretches.items ? "\n      {" : ",\n      {", out);
      print_stretch(out, stretch);
      fputs("}", out);
    }
    fputs("]}", out);
  }
  fputs("],\n", out);
}

void print_json(FILE *out, const struct usage *usage, struct report_options options)
{
  fputs("{\n  \"total\": {", out);
  finish_sum(out, &usage->total);
  fputs(",\n", out);
  print_sums(out, "sections", &usage->sections);
  print_sums(out, "components", &usage->components);
  print_sums(out, "cores", &usage->cores);
  if (options.shows_addresses)
    print_regions(out, &usage->regions);

  fputs("  \"ranges\": [", out);
  for (EACH(fill, usage->fills)) {
    start_row(out, fill == usage->fills.items);
    print_string(out, "type", memory_type_names[fill->type]);
    if (fill->range)
      fprintf(out, "\"first\": %u, \"last\": %u, ", fill->range->first, fill->range->last);
    fprintf(out, "\"used\": %" PRIu64 ", \"size\": %" PRIu64 "}", fill->used, fill->capacity);
  }

  fputs("],\n  \"symbols\": [", out);
  for (size_t i = 0; i < usage->symbols.count && i < options.most_symbols; i++) {
    const struct sized_symbol *symbol = &usage->symbols.items[i];
    start_row(out, i == 0);
    print_string(out, "name", symbol->name);
    print_string(out, "section", symbol->section);
    print_string(out, "file", symbol->file);
    if (options.shows_addresses)
      fprintf(out, "\"address\": %" PRIu64 ", ", symbol->address);
    fprintf(out, "\"size\": %" PRIu64 "}", symbol->size);
  }
  fputs(options.stacks ? "],\n  \"stack\": " : "]", out);
  if (options.stacks)
    print_stack_json(out, options.stacks);
  fputs("\n}\n", out);
}

static void print_change(FILE *out, const char *key, struct change change)
{
  fprintf(out, "\"%s\": {\"old\": %" PRIu64 ", \"new\": %" PRIu64 ", \"change\": %" PRId64 "}", key,
          change.old, change.new, growth_of(change));
}

static void finish_sum_change(FILE *out, const struct sum_change *change)
{
  print_change(out, "rom", change->rom);
  fputs(", ", out);
  print_change(out, "ram", change->ram);
  fputs("}", out);
}

static void print_sum_changes(FILE *out, const char *key, const sum_change_list *changes)
{
  fprintf(out, ",\n  \"%s\": [", key);
  for (EACH(change, *changes)) {
    start_row(out, change == changes->items);
    print_string(out, "name", change->name);
    finish_sum_change(out, change);
  }
  fputs("]", out);
}

static void print_named_changes(FILE *out, const char *key, const char *value_key,
                                const named_change_list *changes, size_t limit)
{
  fprintf(out, ",\n  \"%s\": [", key);
  for (size_t i = 0; i < changes->count && i < limit; i++) {
    start_row(out, i == 0);
    print_string(out, "name", changes->items[i].name);
    print_change(out, value_key, changes->items[i].value);
    fputs("}", out);
  }
  fputs("]", out);
}

void print_difference_json(FILE *out, const struct difference *difference, size_t most_symbols)
{
  fputs("{\n  \"total\": {", out);
  finish_sum_change(out, &difference->total);
  print_sum_changes(out, "sections", &difference->sections);
  print_sum_changes(out, "components", &difference->components);
  print_sum_changes(out, "cores", &difference->cores);
  print_named_changes(out, "moved", "address", &difference->moves, SIZE_MAX);
  print_named_changes(out, "symbols", "size", &difference->symbols, most_symbols);
  fputs("\n}\n", out);
}
