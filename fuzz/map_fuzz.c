/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is rlink's map. One that is accepted goes through each of ccrh-size's reports, must not
   differ from itself, and must put no markup on the page. */
#include "base/report.h"
#include "quiet_console.h"
#include "size/map_reader.h"
#include "size/page.h"
#include "size/print.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_regions(const region_list *regions)
{
  for (EACH(region, *regions)) {
    uint64_t in_gaps = 0;
    for (EACH(stretch, region->stretches))
      in_gaps += stretch->block ? 0 : stretch->end - stretch->start;
    if (region->used + in_gaps != region->end - region->start)
      abort();
  }
}

static void check_page(const struct usage *usage)
{
  char *text;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  if (!out)
    abort();
  print_page(out, usage, &(word_list){0});
  fclose(out);
  if (strstr(text, "<script"))
    abort();
  free(text);
}

static void check_reports(FILE *out, const struct firmware *firmware, const char *cpu)
{
  struct size_inputs inputs = {0};
  range_list ranges = {0};
  APPEND(inputs.linked, *firmware);
  if (cpu)
    parse_ranges(cpu, &ranges);
  struct usage usage = measure_usage(&inputs, &ranges);
  struct report_options options = {.most_symbols = SIZE_MAX, .shows_addresses = true};
  print_tables(out, &usage, options);
  print_json(out, &usage, options);
  check_regions(&usage.regions);
  check_page(&usage);
  struct difference difference = find_difference(&usage, &usage);
  if (difference.sections.count || difference.moves.count || difference.symbols.count)
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  if (!setlocale(LC_CTYPE, "C.UTF-8"))
    abort();
  FILE *nowhere = open_quiet_console();
  struct firmware firmware;
  bool is_sound =
      read_rlink_map("input", (struct ccrh_span){size ? (const char *)data : "", size}, &firmware);
  if (is_sound != !ccrh_error_count())
    abort();
  if (is_sound)
    check_reports(nowhere, &firmware, size % 2 ? "ROM=0-1007,RAM=febd0002-febd00ff" : NULL);
  release_memory();
  return 0;
}
