/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading and changing instructions once they name real registers. */
#ifndef CCRH_COMPACT_MACHINE_INSN_H
#define CCRH_COMPACT_MACHINE_INSN_H

#include "rh850/access-insn.h"

#if CCRH_RH850

enum { GENERAL_REGISTERS = 32 };

/* One of r0 to r31, holding a word or less. */
bool is_general(const_rtx expression);
rtx word_register(unsigned number);

/* The SET of an instruction that writes one such register, and at most spoils the flags too. */
rtx register_set(rtx_insn *insn);

/* Makes that instruction compute the word SOURCE instead. It spoils the flags only if it did
   before. False if the back end has no such instruction. */
bool replace_source(rtx_insn *insn, rtx source);

/* Sets of r0 to r31. A call writes those that GCC does not expect it to keep. */
uint32_t written_registers(rtx_insn *insn);
uint32_t general_part(const_bitmap registers);

/* The bytes of the shortest instruction that loads VALUE. */
unsigned constant_length(uint32_t value);

/* What movhi must load, for a signed 16-bit offset to reach ADDRESS. */
uint32_t high_half(uint32_t address);

/* The neighbours of INSN in its block, apart from debug instructions and notes; or null. */
rtx_insn *previous_in_block(rtx_insn *insn);
rtx_insn *next_in_block(rtx_insn *insn);

/* Brings liveness and the REG_DEAD notes up to date. Afterwards no debug instruction names a
   register that is dead there. */
void find_deaths();

/* For a register that is to lose its value between FIRST and LAST, which are in one block. */
void forget_in_debug_info(rtx lost, rtx_insn *first, rtx_insn *last);

/* These need find_deaths. */
bool dies_in(rtx_insn *insn, rtx reg);

/* The register_set in the same block from which USER has REG, if nothing else reads that. */
rtx_insn *private_source(rtx_insn *user, rtx reg);
void remove_source(rtx_insn *source, rtx_insn *user);

#endif
#endif
