/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sizes of branches and calls. */
#ifndef CCRH_ASM_BRANCHES_H
#define CCRH_ASM_BRANCHES_H

#include "asm/machine.h"

/* bz and its like, and br. */
bool asm_expand_branch(struct asm_code *code, const struct asm_argument *arguments, size_t count);

/* jr and jarl. */
bool asm_expand_jump(struct asm_code *code, const struct asm_argument *arguments, size_t count);

#endif
