/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What rlink's options ask of the inputs and of the sections, beyond their places. */
#ifndef CCRH_LINK_OPTIONS_REQUESTS_H
#define CCRH_LINK_OPTIONS_REQUESTS_H

#include "base/word_list.h"

#include <stdint.h>

/* One name out of FILE(NAME[=NEW_NAME],...). FILE is null when it is left out. */
struct chosen_name {
  const char *file, *name, *new_name;
};

typedef VECTOR(struct chosen_name) chosen_name_list;

struct raw_file {
  const char *path, *section, *symbol; /* SYMBOL may be null */
  uint32_t alignment;
  enum { RAW_UNSTATED, RAW_CODE, RAW_DATA } attribute;
};

struct address_span {
  uint64_t first, last;
};

struct requests {
  VECTOR(struct raw_file) raw_files;
  chosen_name_list renames, library_renames, deletes;
  bool hides_locals;

  word_list aligned_sections;
  bool pads, guards_overrun, reserves_prefetch;
  word_list prefetched_sections; /* none stands for all code */

  bool optimizes, optimizes_entry_block;
  bool mentions_optimize; /* by -optimize or -nooptimize */
  bool has_start_parentheses;
  word_list spared_symbols;
  chosen_name_list spared_sections;
  VECTOR(struct address_span) spared_addresses;
};

/* The option of one that only a link can obey, or null. */
const char *first_link_request(const struct requests *requests);

#endif
