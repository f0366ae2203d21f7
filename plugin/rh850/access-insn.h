/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the back end's loads, stores and bit operations, and replacing an instruction by text. */
#ifndef CCRH_ACCESS_INSN_H
#define CCRH_ACCESS_INSN_H

#include "support/compilation.h"

#if CCRH_RH850

extern "C" {
#include "isa/access_form.h"
#include "isa/relocations.h"
}

/* GCC never allocates r1, so inserted instructions may use it. */
enum { SCRATCH_REGNUM = 1 };

struct access_insn {
  ccrh_access access;
  rtx *memory;
  rtx operand;  /* what is loaded or stored: a register or zero. Null for an operation on a bit */
  unsigned bit; /* counted from the first byte of MEMORY */
};

rtx without_subreg(rtx expression);

/* False for any other instruction. */
bool read_access(rtx_insn *insn, access_insn *found);

/* False unless its address is a register and a number. OFFSET is that of the byte with the bit. */
bool read_base(const access_insn *found, rtx **base, int *offset);

/* set1, clr1 or not1. The back end's patterns for wider variables touch one byte too, but take no
   displacement. */
rtx bit_pattern(ccrh_operation operation, rtx byte, unsigned bit);

/* While one exists, GCC accepts changes to instructions that access volatile memory. */
struct volatile_accesses_allowed {
  int before = volatile_ok;
  volatile_accesses_allowed()
  {
    volatile_ok = 1;
  }
  ~volatile_accesses_allowed()
  {
    volatile_ok = before;
  }
};

/* Gives INSN the address of the byte, halfword or word that it touches. False if GCC objects. */
bool change_access_address(rtx_insn *insn, const access_insn *found, rtx address);

/* For what the back end cannot print. Branch ranges count each line of TEXT as 4 bytes.
   Its operands, from %0 on, are those of the others that are not null: registers or constants. */
rtx assembly_pattern(const char *text, rtx output, rtx input, rtx second_input = NULL_RTX);
void replace_pattern(rtx_insn *insn, rtx pattern);

#endif
#endif
