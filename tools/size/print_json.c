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

void print_json(FILE *out, const struct usage *usage)
{
  fputs("{\n  \"total\": {", out);
  finish_sum(out, &usage->total);
  fputs(",\n", out);
  print_sums(out, "sections", &usage->sections);
  print_sums(out, "components", &usage->components);
  print_sums(out, "cores", &usage->cores);

  fputs("  \"ranges\": [", out);
  for (EACH(fill, usage->fills)) {
    start_row(out, fill == usage->fills.items);
    print_string(out, "type", memory_type_names[fill->type]);
    if (fill->range)
      fprintf(out, "\"first\": %u, \"last\": %u, ", fill->range->first, fill->range->last);
    fprintf(out, "\"used\": %" PRIu64 ", \"size\": %" PRIu64 "}", fill->used, fill->capacity);
  }

  fputs("],\n  \"symbols\": [", out);
  for (EACH(symbol, usage->symbols)) {
    start_row(out, symbol == usage->symbols.items);
    print_string(out, "name", symbol->name);
    print_string(out, "section", symbol->section);
    print_string(out, "file", symbol->file);
    fprintf(out, "\"size\": %" PRIu64 "}", symbol->size);
  }
  fputs("]\n}\n", out);
}
