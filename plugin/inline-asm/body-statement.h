/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The body of an inline_asm function as an asm statement. */
#ifndef CCRH_INLINE_ASM_BODY_STATEMENT_H
#define CCRH_INLINE_ASM_BODY_STATEMENT_H

#include "inline-asm/asm-body.h"

#if CCRH_RH850

/* BODY between the lines BEFORE and AFTER, changing the general REGISTERS. Each copy gets labels of
   its own. The C symbols that it names become operands, so that GCC keeps them, and follows when
   LTO renames them. */
tree body_statement(const asm_body *body, const char *before, const char *after, tree outputs,
                    uint32_t registers);

/* A use of a C name or of one of the body's own labels. */
struct asm_reference {
  const char *name;
  tree decl;        /* null for a label */
  bool is_absolute; /* or else the target of a branch */
  location_t location;
};

/* Visits those of the bodies that have become statements, under pic or pid. */
void for_each_asm_reference(void (*visit)(const asm_reference *));

#endif

#endif
