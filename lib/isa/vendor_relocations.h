/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The relocations of CC-RH's objects: what each computes, and which bits of which instruction it
   fills. GNU ld knows their numbers, but applies few of them as rlink does. */
#ifndef CCRH_ISA_VENDOR_RELOCATIONS_H
#define CCRH_ISA_VENDOR_RELOCATIONS_H

#include "isa/access_form.h"
#include "isa/relocations.h"

#include <stddef.h>

/* What the value counts from. */
enum vendor_origin { FROM_ZERO, FROM_GP, FROM_EP, FROM_SECTION, FROM_INSTRUCTION };

/* A field, in the little-endian number that an instruction or a datum of SIZE bytes makes. */
struct vendor_field {
  unsigned lead; /* the relocation points this many bytes into it */
  unsigned size;
  uint64_t bits;
  uint32_t opcode_bits, opcode;
  enum ccrh_form_id form; /* the values that fit, where they are checked */
  /* The relocations with which GNU ld fills it, each AT bytes into it. */
  struct {
    enum rh850_relocation type;
    unsigned at;
  } steps[2];
};

struct vendor_relocation {
  enum rh850_relocation type;
  enum vendor_origin origin;
  bool is_checked; /* else the field takes a part of the value, or all 32 bits */
  const struct vendor_field *fields[2];
};

/* Null for a type whose meaning is not known for certain. */
const struct vendor_relocation *find_vendor_relocation(uint32_t type);

/* The field that a relocation at OFFSET means, in a section of SIZE BYTES. Null unless the opcode
   there suits it and the field is empty, as CC-RH leaves it. */
const struct vendor_field *find_vendor_field(const struct vendor_relocation *relocation,
                                             const unsigned char *bytes, size_t size,
                                             size_t offset);

/* Fills in a 17-bit branch or a loop, which ld gets wrong. False when DISTANCE does not fit. */
bool fill_branch(enum rh850_relocation type, unsigned char *instruction, int64_t distance);

#endif
