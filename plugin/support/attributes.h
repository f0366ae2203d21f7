/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Attributes that carry what a pragma asks for to the optimiser and to lto1.

   A private attribute, or mark, has a space in its name, so no program can spell it. GCC merges it
   across declarations, copies it to clones and streams it for LTO. Stored objects therefore hold
   these names, and none may change its meaning. */
#ifndef CCRH_SUPPORT_ATTRIBUTES_H
#define CCRH_SUPPORT_ATTRIBUTES_H

#include "support/compilation.h"

#define SECTION_MARK "ccrh section"
#define CONTEXT_MARK "ccrh context"
#define CODE_MARK "ccrh code"
#define HANDLER_MARK "ccrh interrupt"
#define CHANNEL_MARK "ccrh channel"
#define BLOCKING_MARK "ccrh block_interrupt"
#define COPY_MARK "ccrh inline_asm"
#define ALIGN_MARK "ccrh align4"
#define GUARD_MARK "ccrh guard"
#define FLAG_GUARD_MARK "ccrh guard for the flag"
#define NO_GUARD_MARK "ccrh no guard"
#define UNIT_MARK "ccrh unit"
#define ABI_MARK "ccrh abi"

/* These two are removed before LTO streams anything. */
#define SECTION_STATE "ccrh section state"
#define CORE_STATE "ccrh core state"

void register_private_attributes();

/* VALUES is a TREE_LIST or null. */
void add_private_attribute(tree decl, const char *name, tree values);

/* A private attribute that holds one number. NUMBER may be null for a mere test. */
void mark_number(tree function, const char *mark, uint64_t number);
bool marked_number(tree function, const char *mark, uint64_t *number);

bool has_attribute(tree decl, const char *name);

/* Gives DECL one of GCC's own attributes. */
void add_attribute(tree decl, const char *name);

/* FUNCTION keeps its own entry and exit: it is never inlined, cloned, split or merged. */
void keep_whole(tree function);

#endif
