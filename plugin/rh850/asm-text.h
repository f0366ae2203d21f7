/* SPDX-License-Identifier: GPL-3.0-or-later */
/* RH850 assembly as GCC takes it. GCC reckons four bytes for each statement when it picks branches,
   and an instruction can have eight, so each line here ends in an empty statement. */
#ifndef CCRH_ASM_TEXT_H
#define CCRH_ASM_TEXT_H

#include "inline-asm/body-reader.h"

/* An instruction pattern for TEXT, which has no operands. */
rtx text_pattern(const char *text);

/* One element of the list of outputs or inputs. */
tree asm_operand(const char *constraint, tree value);

/* A volatile statement that changes memory and the flags, and the general REGISTERS. */
tree asm_statement(const char *text, tree outputs, tree inputs, uint32_t registers);

/* The same for BODY between the lines BEFORE and AFTER. Each copy gets labels of its own. The C
   symbols that it names become operands, so that GCC keeps them, and follows when LTO renames them.
 */
tree body_statement(const asm_body *body, const char *before, const char *after, tree outputs,
                    uint32_t registers);

/* Turns a list of statements into GIMPLE for the current function. */
gimple_seq lower_statements(tree statements, location_t where);

#endif
