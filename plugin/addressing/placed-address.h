/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the current function may assume about a constant address. */
#ifndef CCRH_ADDRESSING_PLACED_ADDRESS_H
#define CCRH_ADDRESSING_PLACED_ADDRESS_H

#include "sections/marks.h"

#if CCRH_RH850

struct placed_address {
  rtx symbol; /* a SYMBOL_REF or LABEL_REF */
  HOST_WIDE_INT offset;
  ccrh_base base;
  bool moves;                      /* with its base, so that it has no absolute value */
  tree variable;                   /* null for code and for GCC's pooled constants */
  const ccrh_attribute *attribute; /* VARIABLE's */
};

/* False for an address that needs nothing but what GCC does with it. */
bool classify_address(rtx constant, placed_address *address);

/* Whether DECL, a function, label or variable, moves in code compiled under CONTEXT. */
bool object_moves(tree decl, const function_context *context);

/* A weak reference, whose address is null when nothing defines it. */
bool may_be_absent(tree decl);

/* Only a variable's own bytes are sure to be in reach of its base. */
bool is_inside_variable(const placed_address *address, unsigned size);
unsigned known_alignment(const placed_address *address);

/* (lo_sum BASE ADDRESS) normally completes a (high ADDRESS). A direct one instead counts from the
   attribute's base. It names the real variable, which keeps alias analysis and debug info right. */
rtx direct_address(rtx base, const placed_address *address);
bool is_direct(const placed_address *address);

/* The address from which pcconst variables are counted. */
rtx pc_data_symbol();

/* An asm label can be any expression, such as the address of a register. */
bool has_plain_name(tree decl);

/* Frees TEXT, and returns a copy that is good until the end of the pass. */
const char *for_this_pass(char *text);

bool uses_short_access(function *fun);

#endif
#endif
