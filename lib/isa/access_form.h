/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which instruction reaches a variable from the base register of its attribute. */
#ifndef CCRH_ISA_ACCESS_FORM_H
#define CCRH_ISA_ACCESS_FORM_H

#include "ccrh/offset_symbol.h"

enum ccrh_operation {
  CCRH_LOAD,
  CCRH_LOAD_UNSIGNED,
  CCRH_STORE,
  CCRH_SET_BIT,
  CCRH_CLEAR_BIT,
  CCRH_FLIP_BIT
};

struct ccrh_access {
  enum ccrh_operation operation;
  unsigned size; /* 1, 2 or 4; 1 for an operation on a bit */
};

bool ccrh_is_bit_operation(struct ccrh_access access);

/* Whether an instruction can hold an offset known to be a multiple of ALIGNMENT. Halfword and word
   instructions use the lowest bit as a part of their opcode. */
bool ccrh_can_encode(struct ccrh_access access, unsigned alignment);

/* The shortest form that reaches all of an ATTRIBUTE section in one instruction, or CCRH_FORMS. */
enum ccrh_form_id ccrh_direct_form(const struct ccrh_attribute *attribute,
                                   struct ccrh_access access, unsigned alignment);

/* In bytes. The 32-bit form counts its second instruction only. */
unsigned ccrh_form_length(enum ccrh_form_id form);

const char *ccrh_mnemonic(struct ccrh_access access, enum ccrh_form_id form);

#endif
