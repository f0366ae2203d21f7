/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operands that each RH850 instruction takes. GNU as only warns when a value does not fit, and
   cuts it short, so the translator has to know the limits itself. */
#ifndef CCRH_ISA_INSTRUCTIONS_H
#define CCRH_ISA_INSTRUCTIONS_H

#include "base/text.h"

#include <stdint.h>

/* What may stand for one operand. A form is a string of these letters. */
struct ccrh_field {
  char letter;
  enum {
    CCRH_IN_REGISTER, /* LOWEST and MULTIPLE limit its number */
    CCRH_IMMEDIATE,
    CCRH_DISPLACED, /* VALUE[BASE], where either may be left out */
    CCRH_EP_DISPLACED,
    CCRH_INDIRECT, /* [BASE] */
    CCRH_TARGET,   /* of a branch */
    CCRH_CONDITION,
    CCRH_SYSTEM_REGISTER
  } kind;
  int32_t lowest, highest;
  unsigned multiple;
};

const struct ccrh_field *ccrh_find_field(char letter);

/* jr32, and with a register's number added, jarl32. The distance follows in 4 bytes. */
enum { CCRH_FAR_JUMP_OPCODE = 0x02e0 };

enum { CCRH_MNEMONIC_SIZE = 16 };

struct ccrh_instruction {
  char mnemonic[CCRH_MNEMONIC_SIZE]; /* GNU's */
  const char *forms;                 /* with | between them */
  int condition;                     /* the first operand, if the name held it; or -1 */
};

bool ccrh_find_instruction(struct ccrh_span name, struct ccrh_instruction *instruction);

/* The number of a condition such as "nz", or -1. */
int ccrh_find_condition(struct ccrh_span name);

#endif
