/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Offset symbols. GNU ld has no working relocation for "distance from gp or ep" under the RH850
   ABI, so short-addressed code refers to an undefined symbol whose name says what it wants:

       SYMBOL.ADDEND.BASEFORM.ccrh_offset       for example  _speed.4.gp16h.ccrh_offset

   and the link defines it as (SYMBOL + ADDEND - base) >> shift. A negative ADDEND starts with m. */
#ifndef CCRH_OFFSET_SYMBOL_H
#define CCRH_OFFSET_SYMBOL_H

#include "ccrh/attribute.h"

#include <stdint.h>

/* A static variable is visible to the link as SYMBOL.ccrh_static_HASH. */
#define CCRH_STATIC_INFIX ".ccrh_static_"

extern const char *const ccrh_base_names[CCRH_BASES];

struct ccrh_offset {
  struct ccrh_span symbol;
  int32_t addend;
  enum ccrh_base base;
  enum ccrh_form_id form;
};

enum { CCRH_OFFSET_SUFFIX_SIZE = 40 };

/* All of the name that follows SYMBOL. */
void ccrh_format_offset_suffix(const struct ccrh_offset *offset,
                               char suffix[CCRH_OFFSET_SUFFIX_SIZE]);

/* False when NAME is not an offset symbol. SYMBOL points into NAME. */
bool ccrh_parse_offset(const char *name, struct ccrh_offset *offset);

#endif
