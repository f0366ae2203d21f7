/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/image/crc.h"

#include "base/report.h"
#include "link/image/filling.h"
#include "link/image/selection.h"

#include <inttypes.h>
#include <string.h>

static uint32_t reflect(uint32_t value, unsigned bits)
{
  uint32_t reflected = value & 1;
  for (unsigned i = 1; i < bits; i++)
    reflected = reflected << 1 | (value >> i & 1);
  return reflected;
}

static uint32_t mask_of(const struct crc_method *method)
{
  return UINT32_MAX >> (32 - method->bits);
}

/* Multiplies CODE by x to the power of STEPS, modulo the polynomial. */
static uint32_t shift_up(const struct crc_method *method, uint32_t code, unsigned steps)
{
  while (steps--)
    code = (code << 1 & mask_of(method)) ^ (code >> (method->bits - 1) ? method->polynomial : 0);
  return code;
}

/* SAE J2716 shifts each nibble in from below, and ends with a nibble of zeros. */
static bool is_sent(const struct crc_method *method)
{
  return method->bits == 4;
}

static uint32_t feed(const struct crc_method *method, uint32_t code, const unsigned char *bytes,
                     size_t size)
{
  uint32_t reflected = reflect(method->polynomial, method->bits);
  for (size_t i = 0; i < size; i++) {
    uint32_t byte = bytes[i ^ (method->unit - 1)];
    if (is_sent(method)) {
      code = shift_up(method, code, 4) ^ (byte & 15);
    } else if (method->is_low_bit_first) {
      code ^= byte;
      for (int bit = 0; bit < 8; bit++)
        code = code >> 1 ^ (code & 1 ? reflected : 0);
    } else {
      code = shift_up(method, code ^ byte << (method->bits - 8), 8);
    }
  }
  return code;
}

static uint32_t finish(const struct crc_method *method, uint32_t code)
{
  if (is_sent(method))
    return shift_up(method, code, 4);
  return method->is_inverted ? code ^ mask_of(method) : code;
}

static struct span room_of(const struct crc_result *crc)
{
  return (struct span){crc->address, (uint64_t)crc->address + crc->size};
}

static piece_list pieces_within(const piece_list *pieces, struct span span)
{
  piece_list within = {0};
  for (EACH(piece, *pieces))
    add_clipped(&within, *piece, span);
  return within;
}

crc_list reserve_crcs(struct memory_image *image, const struct image_options *options)
{
  crc_list crcs = {0};
  for (EACH(request, options->crcs)) {
    struct crc_result crc = {request->address, 0, request->size, allocate(request->size)};
    struct span room = room_of(&crc);
    piece_list occupants = pieces_within(&image->pieces, room);
    if (room.end > ADDRESS_SPACE || occupants.count)
      report_error("-crc: the %u bytes of the result at 0x%08x would %s%s", crc.size, crc.address,
                   occupants.count ? "overwrite " : "run past the address 0xffffffff",
                   occupants.count ? occupants.items->origin : "");
    APPEND(image->pieces, (struct image_piece){room.start, room.end, crc.bytes, "a CRC", NULL});
    APPEND(crcs, crc);
  }
  sort_pieces(&image->pieces);
  return crcs;
}

/* PENDING has this CRC, and those that are computed after it. */
static bool check_range(const struct memory_image *image, struct span range,
                        const struct crc_method *method, crc_list pending)
{
  const char *name =
      format_text("-crc: the range %" PRIX64 "-%" PRIX64, range.start, range.end - 1);
  if (is_too_large(range))
    return report_error("%s has %d MiB or more", name, LARGEST_SPAN_MIB);
  if ((range.end - range.start) % method->unit)
    return report_error("%s is not a multiple of the %u bytes that %s reads at a time", name,
                        method->unit, method->name);
  for (EACH(crc, pending))
    if (room_of(crc).start < range.end && room_of(crc).end > range.start)
      return report_error("%s holds %s at 0x%08x", name,
                          crc == pending.items ? "its own result" : "the result of a later -crc",
                          crc->address);
  piece_list within = pieces_within(&image->pieces, range);
  const struct image_piece *second = find_overlap(&within);
  return !second || report_error("%s holds both %s and %s at 0x%08" PRIx64, name, second[-1].origin,
                                 second->origin, second->start);
}

static bool is_erased(const struct image_piece *piece)
{
  for (size_t i = 0; i < piece->end - piece->start; i++)
    if (piece->bytes[i] != ERASED_FLASH)
      return false;
  return true;
}

/* rlink counts a gap as the value of -space even where no file has that value. */
static void paint_unwritten_gaps(const piece_list *known, struct span range, struct filler filler,
                                 unsigned char *bytes)
{
  span_list gaps = gaps_within(known, range);
  piece_list assumed = {0};
  for (EACH(gap, gaps))
    add_filling(&assumed, whole_units(*gap, filler), filler);
  paint(&assumed, range, bytes);
  for (EACH(piece, assumed))
    if (!is_erased(piece)) {
      report_warning("-crc counts the gap at 0x%08" PRIx64 " as the value of -space, but no output "
                     "is filled there",
                     piece->start);
      return;
    }
}

static uint32_t compute(const struct memory_image *image, const piece_list *written,
                        const struct crc_request *request, struct filler filler, crc_list pending)
{
  struct selection selection = select_parts(image, "-crc", &request->parts);
  for (EACH(section, selection.sections))
    APPEND(selection.ranges, (struct span){section->start, section->end});
  unite_spans(&selection.ranges);
  if (!selection.ranges.count && !ccrh_error_count())
    report_error("-crc: the sections for the result at 0x%08x have no contents", request->address);
  uint32_t code = request->initial;
  for (EACH(range, selection.ranges)) {
    if (!check_range(image, *range, request->method, pending))
      break;
    size_t size = range->end - range->start;
    unsigned char *bytes = memset(allocate(size), ERASED_FLASH, size);
    piece_list known = pieces_within(written, *range);
    for (EACH(piece, image->pieces))
      add_clipped(&known, *piece, *range);
    paint(&known, *range, bytes);
    sort_pieces(&known);
    if (filler.size)
      paint_unwritten_gaps(&known, *range, filler, bytes);
    code = feed(request->method, code, bytes, size);
  }
  return finish(request->method, code);
}

static void store(const struct crc_request *request, struct crc_result *crc)
{
  unsigned size = request->method->bits > 16 ? 4 : 2;
  for (unsigned i = 0; i < size; i++)
    crc->bytes[request->is_big_endian ? size - 1 - i : i] = crc->code >> 8 * i;
}

void compute_crcs(const struct memory_image *image, const piece_list *written,
                  const struct image_options *options, crc_list *crcs)
{
  for (size_t i = 0; i < crcs->count; i++) {
    const struct crc_request *request = &options->crcs.items[i];
    struct crc_result *crc = &crcs->items[i];
    crc->code = compute(image, written, request, options->filler, (crc_list){crc, crcs->count - i});
    store(request, crc);
    piece_list stored = pieces_within(written, room_of(crc));
    sort_pieces(&stored);
    if (gaps_within(&stored, room_of(crc)).count)
      report_warning("-crc: no output holds all %u bytes of the result at 0x%08x", crc->size,
                     crc->address);
  }
}
