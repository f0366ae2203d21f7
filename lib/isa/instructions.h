/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The RH850's instructions: the operands that each takes, its size, and the cores that have it.
   GNU as only warns when a value does not fit, and cuts it short, so the limits are kept here. */
#ifndef CCRH_ISA_INSTRUCTIONS_H
#define CCRH_ISA_INSTRUCTIONS_H

#include "isa/access_form.h"
#include "isa/cpus.h"

enum ccrh_field_kind {
  CCRH_IN_REGISTER, /* LOWEST and MULTIPLE limit its number */
  CCRH_IN_VECTOR_REGISTER,
  CCRH_MPU_ENTRY, /* e0 to e31, or its number */
  CCRH_IMMEDIATE,
  CCRH_DISPLACED, /* VALUE[BASE], where either may be left out */
  CCRH_EP_DISPLACED,
  CCRH_INDIRECT,    /* [BASE] */
  CCRH_INCREMENTED, /* [BASE]+ */
  CCRH_DECREMENTED, /* [BASE]- */
  CCRH_TARGET,      /* of a branch */
  CCRH_CONDITION,
  CCRH_SYSTEM_REGISTER,
  CCRH_REGISTER_LIST /* of prepare and dispose: bit N stands for rN */
};

/* What may stand for one operand. */
struct ccrh_field {
  enum ccrh_field_kind kind;
  int32_t lowest, highest;
  unsigned multiple;
  enum ccrh_form_id link_form; /* how the link can fill it; CCRH_FORMS if it cannot */
};

const struct ccrh_field *ccrh_find_field(char letter);

/* jr32, and with a register's number added, jarl32. The distance follows in 4 bytes. */
enum { CCRH_FAR_JUMP_OPCODE = 0x02e0 };

enum { CCRH_MNEMONIC_SIZE = 16, CCRH_MOST_FIELDS = 4, CCRH_MOST_VARIANTS = 5 };

enum ccrh_feature {
  CCRH_NEEDS_FPU = 1,
  CCRH_NEEDS_DOUBLE = 2,
  CCRH_NEEDS_G4 = 4,
  CCRH_NEEDS_FXU = 8
};

/* One of the machine instructions that share a mnemonic. */
struct ccrh_variant {
  char letters[CCRH_MOST_FIELDS + 1]; /* a field for each operand */
  unsigned size, features;
  const char *encoding; /* for ccrh_encode, if GNU as lacks it */
};

enum ccrh_instruction_kind {
  CCRH_PLAIN_INSTRUCTION,
  CCRH_BRANCH,     /* bz and its like, and br */
  CCRH_JUMP,       /* jr and jarl */
  CCRH_FRAME,      /* prepare and dispose */
  CCRH_STACK_MACRO /* push, pushm, pop and popm, which have no variants */
};

struct ccrh_instruction {
  char name[CCRH_MNEMONIC_SIZE], mnemonic[CCRH_MNEMONIC_SIZE]; /* Renesas', and GNU's */
  enum ccrh_instruction_kind kind;
  int condition;       /* that the name holds, or -1. But for a branch, it is the first operand */
  unsigned fixed_size; /* that the name asks for, or 0 */
  unsigned variant_count;
  struct ccrh_variant variants[CCRH_MOST_VARIANTS]; /* the shortest first */
};

/* Takes any letter case. Null for an unknown name. */
const struct ccrh_instruction *ccrh_find_instruction(struct ccrh_span name);

/* All of them, under each of their names. */
const struct ccrh_instruction *ccrh_all_instructions(size_t *count);

bool ccrh_cpu_has(enum ccrh_cpu_id cpu, const struct ccrh_variant *variant);

/* Fills HALFWORDS from the variant's encoding. Each operand gives its number or register in
   NUMBERS, and its base register in BASES. */
void ccrh_encode(const struct ccrh_variant *variant, const uint32_t *numbers, const unsigned *bases,
                 uint16_t *halfwords);

enum { CCRH_ALWAYS = 5, CCRH_IF_SATURATED = 13, CCRH_OPPOSITE_CONDITION = 8 };

/* The number of a condition such as "nz", or -1. */
int ccrh_find_condition(struct ccrh_span name);

const struct ccrh_instruction *ccrh_branch_on(int condition);

#endif
