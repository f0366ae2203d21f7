/* SPDX-License-Identifier: GPL-3.0-or-later */
/* RH850 assembly as GCC takes it: asm statements for GIMPLE, and instructions for RTL. */
#ifndef CCRH_RH850_ASM_STATEMENTS_H
#define CCRH_RH850_ASM_STATEMENTS_H

#include "support/statements.h"

#if CCRH_RH850

/* Operand codes that the plugin adds, for the address of a function or variable. The second prints
   a name that the linker can see. The first must have stood on a line of its own before it. Objects
   for LTO store them. */
enum { DEFINE_LINKER_NAME = 'V', PRINT_LINKER_NAME = 'W' };

/* GCC reckons four bytes for each statement when it picks branches, and an instruction can have
   eight. So this ends each line with an empty statement. */
void append_assembly(vec<char> *text, ccrh_span lines);

/* An instruction pattern for TEXT, which has no operands. */
rtx text_pattern(const char *text);

/* In the instructions of the current function. That of the intrinsics and of the plugin itself does
   not count. */
bool has_users_assembly();

/* One element of the list of outputs or inputs. */
tree asm_operand(const char *constraint, tree value);

/* A volatile statement that changes the flags, and the list of CLOBBERS. */
tree flag_changing_asm(const char *text, tree outputs, tree inputs, tree clobbers);

/* One that also changes memory, and the general REGISTERS. */
tree asm_statement(const char *text, tree outputs, tree inputs, uint32_t registers);

#endif

#endif
