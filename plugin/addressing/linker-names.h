/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The global names by which offset symbols and computed symbols refer to a function or variable. */
#ifndef CCRH_ADDRESSING_LINKER_NAMES_H
#define CCRH_ADDRESSING_LINKER_NAMES_H

#include "addressing/placed-address.h"

#if CCRH_RH850

/* A static gets a hidden alias, which the first call defines. The caller frees the result. */
char *name_for_linker(tree decl);

/* Teaches asm statements the operand codes of rh850/asm-statements.h. */
void set_up_linker_names();

#endif

#endif
