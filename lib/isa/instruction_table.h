/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rows from which isa/instructions.c builds its index. */
#ifndef CCRH_ISA_INSTRUCTION_TABLE_H
#define CCRH_ISA_INSTRUCTION_TABLE_H

#include "isa/instructions.h"

struct ccrh_instruction_row {
  const char *names; /* with | between them */
  /* Likewise. Each is a field's letter for each operand, and then ":SIZE" unless it has 4 bytes. So
     "rr:2|ir:2" means two registers, or a 5-bit signed value and a register. */
  const char *variants;
  unsigned features;
  /* The halfwords' bits, the highest first. a to d take the bits of the first to fourth operand,
     divided by its field's multiple, and A to D those of its base register. */
  const char *encoding;
};

/* A row with no names ends it. A later row may add variants to a name. */
extern const struct ccrh_instruction_row ccrh_instruction_rows[];

#endif
