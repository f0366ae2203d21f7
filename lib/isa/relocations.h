/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Relocations by name. GNU's tools have two sets: the RH850 ABI's, and an older one for -mgcc-abi.
   Their numbers do not overlap. */
#ifndef CCRH_ISA_RELOCATIONS_H
#define CCRH_ISA_RELOCATIONS_H

#include <stdbool.h>
#include <stdint.h>

/* What code that writes a .reloc directive can ask for. */
enum ccrh_relocation {
  CCRH_RELOCATE_NOTHING,   /* only makes the link see a reference to the symbol */
  CCRH_RELOCATE_BYTE,      /* adds the value to one byte */
  CCRH_RELOCATE_LOW_HALF,  /* the low 16 bits of the value, with no bit moved */
  CCRH_RELOCATE_EVEN_HALF, /* the same, but an odd value is an error */
  CCRH_RELOCATE_HIGH_HALF, /* the high 16 bits, with no carry from the low ones */
  CCRH_RELOCATE_FROM_PC,   /* the 32-bit distance from the field to the value */
  CCRH_RELOCATE_BRANCH_9,  /* the distance in a 2-byte branch */
  CCRH_RELOCATIONS
};

/* The name that GNU as takes in a .reloc directive. */
const char *ccrh_relocation_name(enum ccrh_relocation relocation, bool gcc_abi);

/* Whether an ELF relocation of TYPE is that of a branch or a call. The 32-bit distances do not
   count, since they also compute addresses. */
bool ccrh_is_branch_relocation(uint32_t type);

#endif
