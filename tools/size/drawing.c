/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A drawing is made of rows, and a row of boxes whose place and width are percentages. So it fits
   any window without a script, and each name is text that a browser can find.

   Most of a device's memory is often empty, and at its scale the program is a sliver. Each run of
   sections is therefore drawn again at the full width, below a funnel from its place. */
#include "size/drawing.h"

#include "base/c_string.h"
#include "size/html.h"

#include <inttypes.h>

/* In percent of the width. The tables have what is too small to draw. */
static const double NARROWEST_SYMBOL = 0.1, NARROWEST_LABEL = 2.5, LAST_TICK = 93;

/* A gap ends a run if it is larger than this, and than a quarter of what the region holds. */
enum { WIDEST_SMALL_GAP = 256, MOST_TICKS = 8 };

struct window {
  uint64_t start, end;
};

/* Stretches of which none overlaps another. An overlay needs one lane for each branch. */
typedef VECTOR(const struct stretch *) lane;

struct run {
  struct window window;
  VECTOR(lane) lanes;
};

struct box {
  const char *name, *class_name;
  const char *link; /* an id, or null */
  uint64_t start, end;
};

const char *colour_class(enum holding holding)
{
  static const char *const names[HOLDINGS] = {[HOLDS_UNKNOWN] = "other",
                                              [HOLDS_CODE] = "code",
                                              [HOLDS_CONSTANTS] = "const",
                                              [HOLDS_DATA] = "data",
                                              [HOLDS_BSS] = "bss"};
  return names[holding];
}

const char *row_id(const struct region *region, const struct stretch *stretch)
{
  return format_text("at-%" PRIx64 "-%td", region->start, stretch - region->stretches.items);
}

static double position_in(struct window window, uint64_t address)
{
  return address < window.start ? 0 : percent_of(address - window.start, window.end - window.start);
}

static double width_in(struct window window, const struct box *box)
{
  return position_in(window, box->end) - position_in(window, box->start);
}

static void draw_box(FILE *out, struct window window, struct box box)
{
  double width = width_in(window, &box);
  fprintf(out, "<a class=\"%s\" style=\"left:%.3f%%;width:%.3f%%\"", box.class_name,
          position_in(window, box.start), width);
  if (box.link)
    fprintf(out, " href=\"#%s\"", box.link);
  fputs(" title=\"", out);
  put_html_text(out, box.name);
  fprintf(out, "&#10;%s&#10;%s bytes\">", extent_text(box.start, box.end),
          grouped_digits(box.end - box.start));
  if (width >= NARROWEST_LABEL) {
    fputs("<span>", out);
    put_html_text(out, box.name);
    fprintf(out, "</span><small>%s</small>", grouped_digits(box.end - box.start));
  }
  fputs("</a>\n", out);
}

static void open_row(FILE *out, const char *label, const char *class_name)
{
  fprintf(out, "<b>%s</b><div class=\"%s\">\n", label, class_name);
}

static void close_row(FILE *out)
{
  fputs("</div>\n", out);
}

static struct box section_box(const struct region *region, const struct stretch *stretch)
{
  return (struct box){stretch->block->name, colour_class(stretch->block->section->holding),
                      row_id(region, stretch), stretch->start, stretch->end};
}

/* Neighbours of one component make one box, if no more than alignment lies between them. */
static void draw_components(FILE *out, struct window window, const lane *stretches)
{
  enum { WIDEST_PADDING = 3 };
  open_row(out, "Component", "row components");
  for (size_t i = 0; i < stretches->count;) {
    const struct stretch *first = stretches->items[i];
    struct box box = {first->block->component, "component", NULL, first->start, first->end};
    while (++i < stretches->count && same_text(stretches->items[i]->block->component, box.name) &&
           stretches->items[i]->start - box.end <= WIDEST_PADDING)
      box.end = stretches->items[i]->end;
    draw_box(out, window, box);
  }
  close_row(out);
}

/* Of several names for the same bytes, the first is drawn. */
static void draw_symbols(FILE *out, struct window window, const struct stretch *stretch)
{
  const struct block *block = stretch->block;
  uint64_t drawn_to = stretch->start;
  for (EACH(symbol, block->section->symbols)) {
    uint64_t start = block->address + symbol->offset;
    struct box box = {symbol->name, colour_class(block->section->holding), NULL, start,
                      start + symbol->size};
    if (box.end > drawn_to && start < stretch->end && width_in(window, &box) >= NARROWEST_SYMBOL) {
      draw_box(out, window, box);
      drawn_to = box.end;
    }
  }
}

static void draw_lane(FILE *out, const struct region *region, struct window window,
                      const lane *stretches)
{
  draw_components(out, window, stretches);
  open_row(out, "Section", "row");
  bool has_symbols = false;
  for (EACH(stretch, *stretches)) {
    draw_box(out, window, section_box(region, *stretch));
    has_symbols |= (*stretch)->block->section->symbols.count > 0;
  }
  close_row(out);
  if (!has_symbols)
    return;
  open_row(out, "Symbol", "row symbols");
  for (EACH(stretch, *stretches))
    draw_symbols(out, window, *stretch);
  close_row(out);
}

static void draw_axis(FILE *out, struct window window)
{
  uint64_t step = 1;
  while ((window.end - window.start) / step > MOST_TICKS)
    step *= 2;
  open_row(out, "", "axis");
  for (uint64_t offset = -window.start % step; offset < window.end - window.start; offset += step) {
    double position = position_in(window, window.start + offset);
    if (position > LAST_TICK)
      break;
    fprintf(out, "<span style=\"left:%.3f%%\">%08" PRIx64 "</span>", position,
            window.start + offset);
  }
  close_row(out);
}

static void draw_overview(FILE *out, const struct region *region)
{
  open_row(out, "Whole", "row overview");
  for (EACH(stretch, region->stretches))
    if (stretch->block)
      draw_box(out, (struct window){region->start, region->end}, section_box(region, stretch));
  close_row(out);
}

/* The first funnel hangs from the overview, and each later one from a line that stands for it. */
static void draw_funnel(FILE *out, struct window whole, struct window part, bool is_first)
{
  open_row(out, "", is_first ? "funnel" : "funnel later");
  fprintf(out,
          "<i style=\"clip-path:polygon(%.3f%% 0,calc(%.3f%% + 2px) 0,100%% 100%%,0 100%%)\"></i>"
          "<span>%s</span>",
          position_in(whole, part.start), position_in(whole, part.end),
          extent_text(part.start, part.end));
  close_row(out);
}

static void add_to_run(struct run *run, const struct stretch *stretch)
{
  if (run->window.end < stretch->end)
    run->window.end = stretch->end;
  for (EACH(known, run->lanes))
    if (known->items[known->count - 1]->end <= stretch->start) {
      APPEND(*known, stretch);
      return;
    }
  lane added = {0};
  APPEND(added, stretch);
  APPEND(run->lanes, added);
}

void draw_region(FILE *out, const struct region *region)
{
  VECTOR(struct run) runs = {0};
  for (EACH(stretch, region->stretches)) {
    if (!stretch->block)
      continue;
    uint64_t end = runs.count ? runs.items[runs.count - 1].window.end : 0;
    uint64_t gap = stretch->start > end ? stretch->start - end : 0;
    if (!runs.count || (gap > WIDEST_SMALL_GAP && gap > region->used / 4))
      APPEND(runs, (struct run){.window = {stretch->start, stretch->end}});
    add_to_run(&runs.items[runs.count - 1], stretch);
  }

  bool has_overview = region->range || runs.count > 1;
  fputs("<div class=\"drawing\">\n", out);
  if (has_overview)
    draw_overview(out, region);
  for (EACH(run, runs)) {
    if (has_overview)
      draw_funnel(out, (struct window){region->start, region->end}, run->window, run == runs.items);
    for (EACH(stretches, run->lanes))
      draw_lane(out, region, run->window, stretches);
    draw_axis(out, run->window);
  }
  fputs("</div>\n", out);
}

void draw_section(FILE *out, const struct stretch *stretch)
{
  struct window window = {stretch->start, stretch->end};
  fputs("<div class=\"drawing\">\n", out);
  open_row(out, "Symbol", "row symbols");
  draw_symbols(out, window, stretch);
  close_row(out);
  draw_axis(out, window);
  fputs("</div>\n", out);
}
