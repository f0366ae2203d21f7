/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One instruction of Renesas assembly, checked and rewritten for GNU as. */
#ifndef CCRH_ASM_STATEMENT_H
#define CCRH_ASM_STATEMENT_H

#include "asm/listing.h"

/* What holds from one statement of a body to the next. */
struct ccrh_translation {
  bool gcc_abi;       /* the relocations have other names under -mgcc-abi */
  bool expands;       /* $MACRO is in force */
  bool returns;       /* it has jumped through lp */
  uint32_t registers; /* a bit for each one that has been named */
  struct ccrh_listing listing;
};

/* MNEMONIC points into the source, and OPERANDS is the rest of its line without the comment. */
bool ccrh_translate_instruction(struct ccrh_translation *translation, struct ccrh_span mnemonic,
                                struct ccrh_span operands, struct ccrh_problem *problem);

#endif
