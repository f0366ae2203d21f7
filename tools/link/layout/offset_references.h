/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The offset symbols that the link has to define, and the variables behind them. */
#ifndef CCRH_LINK_LAYOUT_OFFSET_REFERENCES_H
#define CCRH_LINK_LAYOUT_OFFSET_REFERENCES_H

#include "ccrh/offset_symbol.h"
#include "object/program.h"

struct offset_reference {
  struct ccrh_offset offset;
  const struct symbol *symbol, *variable; /* VARIABLE is null when no input mentions it */
  const char *variable_name;
};

/* False when SYMBOL is no offset that the link has to define. */
bool read_offset_reference(const struct program *program, const struct symbol *symbol,
                           struct offset_reference *reference);

/* Of the variable. Null when no input defines it. */
const struct elf_symbol *definition_of(const struct offset_reference *reference);

/* The name of the file that refers to SYMBOL, with ? for what a linker script cannot hold. */
const char *user_of(const struct symbol *symbol);

/* Says that WHAT counts from BASE, which is not the reference's. */
const char *wrong_base_message(const struct offset_reference *reference, const char *what,
                               enum ccrh_base base);

#endif
