/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is an S-record or HEX file. One that is accepted must come back unchanged from being
   written in either format, and read again. */
#include "quiet_console.h"
#include "link/image/record_reader.h"
#include "link/image/record_writer.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool same_data(const piece_list *first, const piece_list *second)
{
  piece_list a = join_pieces(first), b = join_pieces(second);
  for (size_t i = 0; i < a.count && i < b.count; i++)
    if (a.items[i].start != b.items[i].start || a.items[i].end != b.items[i].end ||
        memcmp(a.items[i].bytes, b.items[i].bytes, a.items[i].end - a.items[i].start) != 0)
      return false;
  return a.count == b.count;
}

static void check_round_trip(const struct memory_image *image, bool is_hex, size_t variant)
{
  static const unsigned hex_bits[] = {0, 20, 32};
  struct record_options options = {.byte_count = variant % 251,
                                   .srecord_address_size = 2 + variant % 3,
                                   .hex_address_bits = hex_bits[variant % 3]};
  char *text;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  if (!out)
    abort();
  if (is_hex)
    write_hex_records(out, image, &options);
  else
    write_srecords(out, "copy", image, &options);
  fclose(out);
  struct memory_image copy = {0};
  if (!read_records("copy", (struct ccrh_span){text, size}, &copy) || copy.entry != image->entry ||
      !same_data(&image->pieces, &copy.pieces))
    abort();
  free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  open_quiet_console();
  struct memory_image image = {0};
  bool is_sound =
      read_records("input", (struct ccrh_span){size ? (const char *)data : "", size}, &image);
  if (is_sound != !ccrh_error_count())
    abort();
  sort_pieces(&image.pieces);
  if (is_sound && !find_overlap(&image.pieces)) {
    check_round_trip(&image, false, size);
    check_round_trip(&image, true, size);
  }
  release_memory();
  return 0;
}
