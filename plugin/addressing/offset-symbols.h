/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The symbols of ccrh/offset_symbol.h as the assembly refers to them. */
#ifndef CCRH_ADDRESSING_OFFSET_SYMBOLS_H
#define CCRH_ADDRESSING_OFFSET_SYMBOLS_H

#include "addressing/placed-address.h"

#if CCRH_RH850

extern "C" {
#include "ccrh/offset_symbol.h"
}

/* The name of ADDRESS's offset from its base, good until the end of the pass. Also writes what ties
   the current function to the variable. */
const char *offset_symbol(const placed_address *address, ccrh_form_id form);

/* Has the link check that SYMBOL, if another file defines it, is in a section that counts from
   BASE. It costs no code. */
void require_base(rtx symbol, ccrh_base base);

#endif
#endif
