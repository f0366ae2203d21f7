/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/page.h"

#include "host/files.h"
#include "size/drawing.h"
#include "size/html.h"
#include "size/page_style.h"

#include <inttypes.h>

enum { LARGEST_SYMBOLS = 20 };

static void put_cell(FILE *out, const char *class_name, const char *text)
{
  fprintf(out, "<span class=\"%s\">", class_name);
  put_html_text(out, text);
  fputs("</span>", out);
}

static void put_amount(FILE *out, const char *colour, uint64_t amount, uint64_t whole)
{
  put_cell(out, "number", grouped_digits(amount));
  fputs("<span class=\"bar\">", out);
  if (amount)
    fprintf(out, "<i class=\"%s\" style=\"width:%.1f%%\"></i>", colour, percent_of(amount, whole));
  fputs("</span>", out);
}

/* The cells that a section, a symbol and a gap have in common. */
static void put_placed(FILE *out, const char *name, uint64_t start, uint64_t end)
{
  put_cell(out, "name", name);
  fprintf(out, "<span class=\"address\">%s</span>", extent_text(start, end));
}

static void put_symbols(FILE *out, const struct stretch *stretch)
{
  const struct block *block = stretch->block;
  draw_section(out, stretch);
  for (EACH(symbol, block->section->symbols)) {
    uint64_t start = block->address + symbol->offset, end = start + symbol->size;
    if (end <= stretch->start || stretch->end <= start)
      continue;
    fputs("<div class=\"line symbol\">", out);
    put_placed(out, symbol->name, start, end);
    put_amount(out, colour_class(block->section->holding), symbol->size, block->section->size);
    fputs("</div>\n", out);
  }
}

static void put_stretch(FILE *out, const struct region *region, const struct stretch *stretch,
                        bool names_file)
{
  const struct block *block = stretch->block;
  uint64_t size = stretch->end - stretch->start;
  if (!block) {
    fputs("<div class=\"line gap\">", out);
    put_placed(out, "gap", stretch->start, stretch->end);
    put_cell(out, "number", grouped_digits(size));
    fputs("</div>\n", out);
    return;
  }
  bool opens = block->section->symbols.count;
  fprintf(out, "%s class=\"line\" id=\"%s\">", opens ? "<details><summary" : "<div",
          row_id(region, stretch));
  put_placed(out, block->name, stretch->start, stretch->end);
  put_amount(out, colour_class(block->section->holding), size, region->used);
  put_cell(out, "remark", remark_on(stretch, names_file));
  fputs(opens ? "</summary>\n" : "</div>\n", out);
  if (opens) {
    put_symbols(out, stretch);
    fputs("</details>\n", out);
  }
}

static void put_region(FILE *out, const struct usage *usage, const struct region *region)
{
  uint64_t size = region->end - region->start;
  fprintf(out, "<section><header><h2>%s <span class=\"address\">%s</span></h2><p>",
          memory_type_names[region->type], extent_text(region->start, region->end));
  if (region->range)
    fprintf(out, "<strong>%.1f%%</strong> used: %s of %s bytes", percent_of(region->used, size),
            grouped_digits(region->used), grouped_digits(size));
  else
    fprintf(out, "%s bytes used%s", grouped_digits(region->used),
            usage->fills.count ? ", <strong>outside the -cpu ranges</strong>" : "");
  fputs("</p></header>\n", out);
  draw_region(out, region);
  for (EACH(stretch, region->stretches))
    put_stretch(out, region, stretch, usage->linked_files > 1);
  fputs("</section>\n", out);
}

static void put_sums(FILE *out, const char *title, const struct sums *sums, struct sum total)
{
  fprintf(out,
          "<section><header><h2>%s</h2></header>\n<div class=\"line sum heading\"><span></span>"
          "<span class=\"number\">ROM</span><span></span><span class=\"number\">RAM</span></div>\n",
          title);
  for (EACH(row, sums->rows)) {
    fputs("<div class=\"line sum\">", out);
    put_cell(out, "name", (*row)->name);
    put_amount(out, "other", (*row)->rom, total.rom);
    put_amount(out, "other", (*row)->ram, total.ram);
    fputs("</div>\n", out);
  }
  fputs("</section>\n", out);
}

static void put_largest_symbols(FILE *out, const struct usage *usage)
{
  fputs("<section><header><h2>Largest symbols</h2></header>\n", out);
  for (size_t i = 0; i < usage->symbols.count && i < LARGEST_SYMBOLS; i++) {
    const struct sized_symbol *symbol = &usage->symbols.items[i];
    fputs("<div class=\"line\">", out);
    put_placed(out, symbol->name, symbol->address, symbol->address + symbol->size);
    put_amount(out, "other", symbol->size, usage->symbols.items[0].size);
    put_cell(out, "remark", symbol->section);
    fputs("</div>\n", out);
  }
  fputs("</section>\n", out);
}

static void put_legend(FILE *out, const block_list *blocks)
{
  static const char *const names[HOLDINGS] = {[HOLDS_UNKNOWN] = "Not told by the map",
                                              [HOLDS_CODE] = "Code",
                                              [HOLDS_CONSTANTS] = "Constants",
                                              [HOLDS_DATA] = "Initialised data",
                                              [HOLDS_BSS] = "Uninitialised data"};
  bool is_used[HOLDINGS] = {false};
  for (EACH(block, *blocks))
    is_used[block->section->holding] = true;
  fputs("<p class=\"legend\">", out);
  for (enum holding holding = 0; holding < HOLDINGS; holding++)
    if (is_used[holding])
      fprintf(out, "<span><i class=\"%s\"></i>%s</span>", colour_class(holding), names[holding]);
  fputs("</p>", out);
}

static void put_heading(FILE *out, const struct usage *usage, const word_list *paths)
{
  word_list names = {0};
  for (EACH(path, *paths))
    APPEND(names, last_part(*path));
  fputs("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Memory of ",
        out);
  put_html_text(out, join_words(&names));
  fprintf(out, "</title>\n<style>\n%s</style></head>\n<body><header><h1>", PAGE_STYLE);
  put_html_text(out, join_words(&names));
  fprintf(out, "</h1><p><strong>%s</strong> bytes of ROM, <strong>%s</strong> of RAM</p>",
          grouped_digits(usage->total.rom), grouped_digits(usage->total.ram));
  put_legend(out, &usage->blocks);
  fputs("</header>\n", out);
}

void print_page(FILE *out, const struct usage *usage, const word_list *paths)
{
  put_heading(out, usage, paths);
  for (EACH(region, usage->regions))
    put_region(out, usage, region);
  put_sums(out, "Components", &usage->components, usage->total);
  if (names_a_core(usage))
    put_sums(out, "Cores", &usage->cores, usage->total);
  if (usage->symbols.count)
    put_largest_symbols(out, usage);
  fputs("</body></html>\n", out);
}
