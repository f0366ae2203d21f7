/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/image/record_writer.h"

#include "base/report.h"
#include "host/files.h"

enum { SEGMENT_SIZE = 0x10000, SEGMENTED_SPACE = 0x100000 };

struct line {
  char text[2 * (UINT8_MAX + 8)];
  size_t length;
  unsigned sum;
};

/* The SIZE low bytes of VALUE, from the highest. */
static void put_number(struct line *line, uint32_t value, size_t size)
{
  static const char DIGITS[] = "0123456789ABCDEF";
  while (size--) {
    unsigned byte = value >> 8 * size & UINT8_MAX;
    line->text[line->length++] = DIGITS[byte >> 4];
    line->text[line->length++] = DIGITS[byte & 15];
    line->sum += byte;
  }
}

static void put_bytes(struct line *line, const unsigned char *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    put_number(line, bytes[i], 1);
}

/* The checksum brings the sum of all bytes to TOTAL. */
static void finish_line(FILE *out, struct line *line, unsigned total)
{
  put_number(line, total - line->sum, 1);
  line->text[line->length++] = '\n';
  fwrite(line->text, 1, line->length, out);
}

static uint64_t least(uint64_t a, uint64_t b)
{
  return a < b ? a : b;
}

static void write_srecord(FILE *out, unsigned type, unsigned address_size, uint32_t address,
                          const void *data, size_t size)
{
  struct line line = {{'S', (char)('0' + type)}, 2, 0};
  put_number(&line, address_size + size + 1, 1);
  put_number(&line, address, address_size);
  put_bytes(&line, data, size);
  finish_line(out, &line, UINT8_MAX);
}

static unsigned address_size_for(uint64_t address, unsigned wanted)
{
  unsigned needed = address >> 24 ? 4 : address >> 16 ? 3 : 2;
  return needed > wanted ? needed : wanted;
}

void write_srecords(FILE *out, const char *path, const struct memory_image *image,
                    const struct record_options *options)
{
  enum { HEADER_SIZE = 11 };
  write_srecord(out, 0, 2, 0, format_text("%-8.8smot", stem_part(path)), HEADER_SIZE);
  unsigned count = options->byte_count ? options->byte_count : SRECORD_BYTE_COUNT;
  for (EACH(piece, image->pieces))
    for (uint64_t address = piece->start, size; address < piece->end; address += size) {
      size = least(count, piece->end - address);
      /* A record ends where its type runs out of addresses, unless its length is fixed. */
      uint64_t limit = (uint64_t)1 << 8 * address_size_for(address, options->srecord_address_size);
      if (!options->alignment)
        size = least(size, limit - address);
      unsigned address_size = address_size_for(address + size - 1, options->srecord_address_size);
      unsigned most = UINT8_MAX - 1 - address_size;
      if (count > most) {
        report_error("-byte_count=%X is too large for the S%u records of %s, which hold up to %X",
                     count, address_size - 1, path, most);
        return;
      }
      write_srecord(out, address_size - 1, address_size, address,
                    piece->bytes + (address - piece->start), size);
    }
  unsigned size =
      options->ends_with_s9 ? 2 : address_size_for(image->entry, options->end_address_size);
  write_srecord(out, 11 - size, size, image->entry, NULL, 0);
}

enum hex_type { DATA, END, SEGMENT, SEGMENT_ENTRY, LINEAR_BASE, LINEAR_ENTRY };

static struct line start_hex_record(enum hex_type type, uint32_t offset, size_t size)
{
  struct line line = {":", 1, 0};
  put_number(&line, size, 1);
  put_number(&line, offset, 2);
  put_number(&line, type, 1);
  return line;
}

static void write_hex_number(FILE *out, enum hex_type type, uint32_t value, size_t size)
{
  struct line line = start_hex_record(type, 0, size);
  put_number(&line, value, size);
  finish_line(out, &line, 0);
}

static unsigned address_bits_for(uint64_t address, unsigned wanted)
{
  unsigned needed = address >= SEGMENTED_SPACE ? 32 : address >= SEGMENT_SIZE ? 20 : 16;
  return needed > wanted ? needed : wanted;
}

static void write_hex_entry(FILE *out, uint32_t entry, unsigned wanted_bits)
{
  if (address_bits_for(entry, wanted_bits) == 32)
    write_hex_number(out, LINEAR_ENTRY, entry, 4);
  else
    write_hex_number(out, SEGMENT_ENTRY, entry / SEGMENT_SIZE << 28 | entry % SEGMENT_SIZE, 4);
}

struct hex_base {
  unsigned bits;
  uint32_t page;
};

static void move_hex_base(FILE *out, struct hex_base *base, struct hex_base next)
{
  if (next.bits == base->bits && next.page == base->page)
    return;
  /* Some readers, binutils among them, add the segment to the linear base. */
  if (base->bits == 20 && base->page && next.bits == 32)
    write_hex_number(out, SEGMENT, 0, 2);
  if (next.bits == 32)
    write_hex_number(out, LINEAR_BASE, next.page, 2);
  else
    write_hex_number(out, SEGMENT, next.page << 12, 2);
  *base = next;
}

void write_hex_records(FILE *out, const struct memory_image *image,
                       const struct record_options *options)
{
  if (image->entry)
    write_hex_entry(out, image->entry, options->hex_address_bits);
  unsigned count = options->byte_count ? options->byte_count : HEX_BYTE_COUNT;
  struct hex_base base = {16, 0};
  for (EACH(piece, image->pieces))
    for (uint64_t address = piece->start, size; address < piece->end; address += size) {
      uint32_t offset = address % SEGMENT_SIZE;
      size = least(least(count, piece->end - address), SEGMENT_SIZE - offset);
      move_hex_base(out, &base,
                    (struct hex_base){address_bits_for(address, options->hex_address_bits),
                                      address / SEGMENT_SIZE});
      struct line line = start_hex_record(DATA, offset, size);
      put_bytes(&line, piece->bytes + (address - piece->start), size);
      finish_line(out, &line, 0);
    }
  write_hex_number(out, END, 0, 0);
}
