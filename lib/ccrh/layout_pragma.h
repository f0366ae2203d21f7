/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The grammar of the pragmas that describe data: pack, bit_order and register_group. */
#ifndef CCRH_LAYOUT_PRAGMA_H
#define CCRH_LAYOUT_PRAGMA_H

#include "ccrh/options.h"

#include <stdint.h>

/* CC-RH's "pack", "pack N" and "pack(N)", and GCC's "pack(push[, ID][, N])" and "pack(pop[, ID])".
 */
struct ccrh_pack {
  enum { CCRH_PACK_SET, CCRH_PACK_PUSH, CCRH_PACK_POP } action;
  struct ccrh_span id; /* may be empty */
  bool has_alignment;
  uint32_t alignment; /* in bytes; 0 for no limit */
  bool is_bare;       /* no parentheses, so only CC-RH knows the form */
};

bool ccrh_parse_pack_pragma(const char *text, struct ccrh_pack *pack, struct ccrh_problem *problem);

/* LEFT is CCRH_UNSAID when there is no operand. */
bool ccrh_parse_bit_order_pragma(const char *text, enum ccrh_choice *left,
                                 struct ccrh_problem *problem);

struct ccrh_address_range {
  uint32_t first, last;
};

bool ccrh_parse_register_group_pragma(const char *text, struct ccrh_address_range *range,
                                      struct ccrh_problem *problem);

#endif
