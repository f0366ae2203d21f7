/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/image/file_contents.h"

#include "base/report.h"
#include "link/image/filling.h"
#include "link/image/record_writer.h"
#include "link/image/selection.h"

#include <inttypes.h>

/* PIECES is sorted, and not empty. */
static struct span hull_of(const piece_list *pieces)
{
  return (struct span){pieces->items[0].start, pieces->items[pieces->count - 1].end};
}

static piece_list choose_pieces(const struct memory_image *image, const struct selection *selection)
{
  piece_list pieces = {0};
  for (EACH(piece, image->pieces)) {
    /* What has no section, such as a CRC, goes with the named sections around it. */
    if (!piece->section && selection->sections.count && !selection->ranges.count)
      add_clipped(&pieces, *piece, hull_of(&selection->sections));
    else if (names_section(selection, piece->section))
      APPEND(pieces, *piece);
    else
      for (EACH(range, selection->ranges))
        add_clipped(&pieces, *piece, *range);
  }
  sort_pieces(&pieces);
  return pieces;
}

static bool check_overlaps(const piece_list *pieces, const char *path)
{
  const struct image_piece *second = find_overlap(pieces);
  return !second || report_error("%s and %s overlap at 0x%08" PRIx64 ", so %s cannot hold both%s",
                                 second[-1].origin, second->origin, second->start, path,
                                 second->section && second[-1].section
                                     ? "; -output=FILE=SECTION:SECTION chooses among sections"
                                     : "");
}

static void fill_space(piece_list *pieces, const struct memory_image *image,
                       struct selection selection, struct filler filler)
{
  if (selection.sections.count)
    APPEND(selection.ranges, hull_of(&selection.sections));
  unite_spans(&selection.ranges);
  for (EACH(range, selection.ranges)) {
    span_list gaps = gaps_within(&image->pieces, *range);
    for (EACH(gap, gaps)) {
      struct span filled = whole_units(*gap, filler);
      add_filling(pieces, filled, filler);
      if (filled.end != gap->end)
        report_warning("-space leaves 0x%08" PRIx64 " to 0x%08" PRIx64 " empty, since its value "
                       "takes %u bytes",
                       filled.end, gap->end - 1, filler.size);
    }
  }
  sort_pieces(pieces);
}

/* For the bytes that a format cannot leave out. */
static struct filler padding_of(const struct image_options *options)
{
  return options->filler.size
             ? options->filler
             : (struct filler){.size = 1, .value = options->crcs.count ? ERASED_FLASH : 0};
}

/* A binary has no addresses, so it starts where its range does. */
static void pad_binary(piece_list *pieces, const struct selection *selection, struct filler filler)
{
  struct span span = hull_of(pieces);
  if (selection->ranges.count && selection->ranges.items[0].start < span.start)
    span.start = selection->ranges.items[0].start;
  if (is_too_large(span)) {
    const struct image_piece *first = pieces->items, *last = first + pieces->count - 1;
    report_error("a binary from %s at 0x%08" PRIx64 " to %s at 0x%08" PRIx64 " would take %d MiB "
                 "or more; use -form=stype or -form=hexadecimal",
                 span.start == first->start ? first->origin : "the range's start", span.start,
                 last->origin, last->start, LARGEST_SPAN_MIB);
    return;
  }
  span_list gaps = gaps_within(pieces, span);
  for (EACH(gap, gaps))
    add_filling(pieces, *gap, filler);
  sort_pieces(pieces);
}

/* The gaps that records of LENGTH bytes take in, when each stretch of them starts at a multiple of
   ALIGNMENT in the file. */
static span_list record_gaps(const struct file_contents *contents, int64_t alignment,
                             int64_t length)
{
  span_list gaps = {0};
  int64_t data_end = 0, records_end = 0;
  for (EACH(piece, contents->pieces)) {
    int64_t start = (int64_t)piece->start, end = (int64_t)piece->end;
    int64_t aligned = start - (start + contents->shift) % alignment;
    if (aligned > records_end || piece == contents->pieces.items) {
      APPEND(gaps, (struct span){data_end, records_end});
      data_end = records_end = aligned;
    }
    APPEND(gaps, (struct span){data_end, start});
    data_end = end;
    if (end > records_end)
      records_end += (end - records_end + length - 1) / length * length;
  }
  APPEND(gaps, (struct span){data_end, records_end});
  return gaps;
}

static void pad_records(struct file_contents *contents, const struct memory_image *image,
                        const struct run *run, const char *path)
{
  const struct record_options *records = &run->image.records;
  unsigned usual_length = run->form == FORM_STYPE ? SRECORD_BYTE_COUNT : HEX_BYTE_COUNT;
  span_list gaps = record_gaps(contents, records->alignment,
                               records->byte_count ? records->byte_count : usual_length);
  for (EACH(gap, gaps)) {
    if (gap->start == gap->end)
      continue;
    if (gap->start > gap->end) {
      report_error("the load address of %s is too far past a multiple of 0x%x for "
                   "-fix_record_length_and_align",
                   path, records->alignment);
      return;
    }
    piece_list hidden = {0};
    for (EACH(piece, image->pieces))
      add_clipped(&hidden, *piece, *gap);
    if (hidden.count) {
      report_error("-fix_record_length_and_align would pad %s at 0x%08" PRIx64 ", where the image "
                   "has %s",
                   path, hidden.items->start, hidden.items->origin);
      return;
    }
    add_filling(&contents->pieces, *gap, padding_of(&run->image));
  }
  sort_pieces(&contents->pieces);
}

struct file_contents gather_contents(const struct memory_image *image, const struct run *run,
                                     const struct output_file *file)
{
  struct selection selection = select_parts(image, "-output", &file->parts);
  struct selection everything = {0};
  APPEND(everything.ranges, (struct span){0, ADDRESS_SPACE});
  struct file_contents contents = {
      .pieces = choose_pieces(image, file->parts.count ? &selection : &everything)};
  if (!check_overlaps(&contents.pieces, file->path))
    return contents;
  if (run->image.filler.size)
    fill_space(&contents.pieces, image, selection, run->image.filler);
  if (!contents.pieces.count) {
    if (file->parts.count)
      report_warning("%s has no data, since the image has none there", file->path);
    return contents;
  }
  if (file->has_load_address)
    contents.shift = (int64_t)file->load_address - (int64_t)contents.pieces.items[0].start;
  if (run->form == FORM_BINARY)
    pad_binary(&contents.pieces, &selection, padding_of(&run->image));
  else if (run->image.records.alignment)
    pad_records(&contents, image, run, file->path);
  if (hull_of(&contents.pieces).end + contents.shift > ADDRESS_SPACE)
    report_error("%s would run past the address 0xffffffff", file->path);
  return contents;
}
