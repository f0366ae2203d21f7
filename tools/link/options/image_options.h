/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a run writes: its files, the shape of their records, the filler and the CRCs. */
#ifndef CCRH_LINK_OPTIONS_IMAGE_OPTIONS_H
#define CCRH_LINK_OPTIONS_IMAGE_OPTIONS_H

#include "base/word_list.h"

#include <stdint.h>

/* A section, or without one the addresses from FIRST to LAST. */
struct image_part {
  const char *section;
  uint32_t first, last;
};

typedef VECTOR(struct image_part) part_list;

struct output_file {
  const char *path;
  part_list parts; /* none for the whole image */
  bool has_load_address;
  uint32_t load_address;
};

struct crc_method {
  const char *name;
  unsigned bits;
  uint32_t polynomial, initial;
  bool is_low_bit_first, is_inverted;
  unsigned unit; /* the input is read in little-endian units of this many bytes */
};

struct crc_request {
  uint32_t address, initial;
  part_list parts;
  const struct crc_method *method;
  unsigned size;
  bool is_big_endian;
};

/* -space. Without a value SIZE is 0. */
struct filler {
  unsigned size;
  uint32_t value;
  bool is_random;
};

/* Each number is 0 unless its option is given. */
struct record_options {
  unsigned srecord_address_size, hex_address_bits, end_address_size;
  bool ends_with_s9;
  uint32_t byte_count, alignment;
};

struct image_options {
  struct record_options records;
  struct filler filler;
  VECTOR(struct crc_request) crcs;
  word_list symbol_sections; /* -fsymbol */
};

struct rlink_parser;

/* The rows of rlink_options.c. */
void take_output(struct rlink_parser *parser, const char *value);
void take_record(struct rlink_parser *parser, const char *value);
void take_end_record(struct rlink_parser *parser, const char *value);
void take_s9(struct rlink_parser *parser, const char *value);
void take_byte_count(struct rlink_parser *parser, const char *value);
void take_record_alignment(struct rlink_parser *parser, const char *value);
void take_space(struct rlink_parser *parser, const char *value);
void take_crc(struct rlink_parser *parser, const char *value);
void take_fsymbol(struct rlink_parser *parser, const char *value);

struct run;

/* Reports the options that do not suit the run's form. */
void check_image_options(const struct run *run);

#endif
