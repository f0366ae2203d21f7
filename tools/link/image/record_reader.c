/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In both formats a line is a mark, then bytes in hexadecimal: a count, an address, data and a
   checksum. Files that were joined with cat are read to their end. */
#include "link/image/record_reader.h"

#include "base/report.h"
#include "base/scanner.h"

#include <string.h>

enum { HEX_OVERHEAD = 5, LONGEST_RECORD = UINT8_MAX + HEX_OVERHEAD, SEGMENT_SIZE = 0x10000 };

struct record {
  unsigned char bytes[LONGEST_RECORD];
  size_t size;
  unsigned char sum;
};

struct reader {
  const char *path;
  struct memory_image *image;
  VECTOR(unsigned char) data; /* the stretch being read */
  uint64_t data_start;
  uint32_t base, data_records;
  bool is_segmented, has_ended;
};

static void end_stretch(struct reader *reader)
{
  if (reader->data.count)
    APPEND(reader->image->pieces,
           (struct image_piece){reader->data_start, reader->data_start + reader->data.count,
                                reader->data.items, reader->path, NULL});
  memset(&reader->data, 0, sizeof reader->data);
}

static bool add_data(struct reader *reader, uint64_t address, const unsigned char *bytes,
                     size_t size)
{
  if (address + size > ADDRESS_SPACE)
    return report_error("the record's data runs past the address 0xffffffff");
  if (size && address != reader->data_start + reader->data.count) {
    end_stretch(reader);
    reader->data_start = address;
  }
  for (size_t i = 0; i < size; i++)
    APPEND(reader->data, bytes[i]);
  return true;
}

static void set_entry(struct reader *reader, uint32_t entry)
{
  if (!reader->image->entry)
    reader->image->entry = entry;
}

static uint32_t big_endian(const unsigned char *bytes, size_t size)
{
  uint32_t value = 0;
  for (size_t i = 0; i < size; i++)
    value = value << 8 | bytes[i];
  return value;
}

static int digit_value(char digit)
{
  char lower = ccrh_lower(digit);
  return lower >= '0' && lower <= '9'   ? lower - '0'
         : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10
                                        : -1;
}

/* The count in the first byte leaves out UNCOUNTED bytes. All bytes add up to SUM. */
static bool decode(struct ccrh_span digits, size_t uncounted, unsigned char sum,
                   struct record *record)
{
  *record = (struct record){0};
  for (size_t i = 0; i + 1 < digits.length && record->size < LONGEST_RECORD; i += 2) {
    int high = digit_value(digits.start[i]), low = digit_value(digits.start[i + 1]);
    if (high < 0 || low < 0)
      return report_error("the record has a character that is no hexadecimal digit");
    record->bytes[record->size] = (unsigned char)(high << 4 | low);
    record->sum += record->bytes[record->size++];
  }
  if (digits.length != 2 * (record->bytes[0] + uncounted))
    return report_error("the record's length differs from its count of bytes");
  return record->sum == sum || report_error("the record's checksum is wrong");
}

static bool read_srecord(struct reader *reader, struct ccrh_span line)
{
  static const unsigned char address_sizes[] = {2, 2, 3, 4, 0, 2, 3, 4, 3, 2};
  int type = line.length > 1 && ccrh_lower(*line.start) == 's' ? digit_value(line.start[1]) : -1;
  if (type < 0 || type > 9 || !address_sizes[type])
    return report_error("the line is not an S-record");
  size_t address_size = address_sizes[type];
  struct record record;
  if (!decode((struct ccrh_span){line.start + 2, line.length - 2}, 1, UINT8_MAX, &record))
    return false;
  if (record.size < address_size + 2)
    return report_error("the record is too short for its address");
  uint32_t address = big_endian(record.bytes + 1, address_size);
  /* Some tools end with the count of records when there is no entry point. */
  reader->has_ended = type >= 5;
  if (type >= 1 && type <= 3) {
    reader->data_records++;
    return add_data(reader, address, record.bytes + 1 + address_size,
                    record.size - address_size - 2);
  }
  if (type == 5 || type == 6)
    return address == (reader->data_records & (type == 5 ? 0xFFFF : 0xFFFFFF)) ||
           report_error("the file should have %u data records so far, but has %u", address,
                        reader->data_records);
  if (type >= 7)
    set_entry(reader, address);
  reader->data_records = 0;
  return true;
}

static bool read_hex_record(struct reader *reader, struct ccrh_span line)
{
  enum { DATA, END, SEGMENT, SEGMENT_ENTRY, LINEAR_BASE, LINEAR_ENTRY, TYPES };
  static const unsigned char data_sizes[TYPES] = {0, 0, 2, 4, 2, 4};
  if (*line.start != ':')
    return report_error("the line is not a record of Intel HEX");
  struct record record;
  if (!decode((struct ccrh_span){line.start + 1, line.length - 1}, HEX_OVERHEAD, 0, &record))
    return false;
  size_t size = record.bytes[0], offset = big_endian(record.bytes + 1, 2), type = record.bytes[3];
  const unsigned char *data = record.bytes + 4;
  if (type >= TYPES || (type != DATA && size != data_sizes[type]))
    return report_error("Intel HEX has no record of type %02zX with %zu bytes", type, size);
  reader->has_ended = type == END;
  if (type == DATA) {
    /* Within a segment the address wraps around. */
    size_t head =
        reader->is_segmented && offset + size > SEGMENT_SIZE ? SEGMENT_SIZE - offset : size;
    return add_data(reader, (uint64_t)reader->base + offset, data, head) &&
           add_data(reader, reader->base, data + head, size - head);
  }
  uint32_t value = big_endian(data, size);
  if (type == SEGMENT_ENTRY || type == LINEAR_ENTRY) {
    set_entry(reader, type == LINEAR_ENTRY ? value : (value >> 16 << 4) + value % SEGMENT_SIZE);
  } else {
    reader->is_segmented = type == SEGMENT;
    reader->base = value << (reader->is_segmented ? 4 : 16);
  }
  return true;
}

/* DOS ends a text with control-Z. */
static bool is_blank(char c)
{
  return c && strchr(" \t\r\n\x1a", c);
}

static struct ccrh_span trim(struct ccrh_span text)
{
  static const char BOM[] = "\xef\xbb\xbf";
  if (text.length >= strlen(BOM) && memcmp(text.start, BOM, strlen(BOM)) == 0)
    text = (struct ccrh_span){text.start + strlen(BOM), text.length - strlen(BOM)};
  while (text.length && is_blank(*text.start))
    text = (struct ccrh_span){text.start + 1, text.length - 1};
  while (text.length && is_blank(text.start[text.length - 1]))
    text.length--;
  return text;
}

bool looks_like_records(struct ccrh_span text)
{
  text = trim(text);
  return text.length > 2 && (*text.start == ':' || ccrh_lower(*text.start) == 's') &&
         digit_value(text.start[1]) >= 0 && digit_value(text.start[2]) >= 0;
}

bool read_records(const char *path, struct ccrh_span text, struct memory_image *image)
{
  if (!looks_like_records(text))
    return report_error("%s is not a linked image, an S-record file or a HEX file", path);
  struct reader reader = {.path = path, .image = image};
  struct ccrh_location outer_location = report_location;
  bool is_hex = *trim(text).start == ':', is_sound = true;
  for (report_location = (struct ccrh_location){.file = path}; is_sound && text.start;) {
    struct ccrh_span line = trim(ccrh_span_cut(&text, '\n'));
    report_location.line++;
    if (line.length)
      is_sound = is_hex ? read_hex_record(&reader, line) : read_srecord(&reader, line);
  }
  report_location = outer_location;
  end_stretch(&reader);
  return is_sound &&
         (reader.has_ended || report_error("%s has no end record, so it may be truncated", path));
}
