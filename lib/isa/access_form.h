/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads, stores and bit operations, and the ways in which they hold an offset from a register. */
#ifndef CCRH_ISA_ACCESS_FORM_H
#define CCRH_ISA_ACCESS_FORM_H

#include <stdbool.h>
#include <stdint.h>

/* How an instruction holds its offset. The SLD forms are the two-byte sld and sst, which count from
   ep. CCRH_FORM_32 is a movhi and an instruction with the low half. */
enum ccrh_form_id {
  CCRH_FORM_SLD_BU,
  CCRH_FORM_SLD_HU,
  CCRH_FORM_SLD_B,
  CCRH_FORM_SLD_H,
  CCRH_FORM_SLD_W,
  CCRH_FORM_16,
  CCRH_FORM_16_EVEN,
  CCRH_FORM_23,
  CCRH_FORM_23_EVEN,
  CCRH_FORM_32,
  CCRH_FORM_16_UNSIGNED, /* the value of andi, ori and xori */
  CCRH_FORMS
};

struct ccrh_form {
  const char *name;        /* stored in objects, as a part of offset symbols */
  int32_t lowest, highest; /* of the offset in bytes, taken modulo 2^32 */
  unsigned multiple;       /* any other offset would change the opcode */
  unsigned shift;          /* the field holds the offset shifted right by this */
};

extern const struct ccrh_form ccrh_forms[CCRH_FORMS];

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

/* The shortest form that reaches every offset of BITS bits in one instruction, or CCRH_FORMS. */
enum ccrh_form_id ccrh_shortest_form(unsigned bits, struct ccrh_access access, unsigned alignment);

/* Whether GNU as may be given lo(SYMBOL) as the 16-bit offset. In any byte or bit instruction it
   picks the relocation of ld.bu, which puts the lowest bit of the offset into the opcode. At an odd
   address that turns ld.b into ld.h, st.b into st.h, and set1 into another instruction. Those need
   an offset of 0 and a .reloc with CCRH_RELOCATE_LOW_HALF. */
bool ccrh_can_use_lo(struct ccrh_access access);

/* In bytes. The 32-bit form counts its second instruction only. */
unsigned ccrh_form_length(enum ccrh_form_id form);

const char *ccrh_mnemonic(struct ccrh_access access, enum ccrh_form_id form);

#endif
