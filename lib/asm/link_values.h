/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Values that only the link knows, in the terms of GNU ld. An address has a relocation of its own.
   Anything else is an offset symbol or a computed symbol, which ccrh-link defines. */
#ifndef CCRH_ASM_LINK_VALUES_H
#define CCRH_ASM_LINK_VALUES_H

#include "asm/output.h"

/* A value with a symbol, and the field that it goes into. */
struct asm_link_value {
  struct asm_value value;
  enum ccrh_form_id form; /* that it must fit, if it is whole */
  bool is_byte;           /* the field is a byte of data */
  struct ccrh_span text;
};

/* Comes before the line that uses LINKED, and may write lines of its own. Reports an error if the
   value cannot be linked. */
bool asm_prepare_link_value(struct asm_output *out, const struct asm_link_value *linked);

/* The symbol and its addend, inside WRAPPER() unless that is null. */
void asm_put_link_value(struct asm_output *out, const struct asm_link_value *linked,
                        const char *wrapper);

/* GNU's operator that takes its 16 bits. */
const char *asm_half_wrapper(const struct asm_value *value);

/* Notes the use of a symbol in a body, for the plugin's checks. */
void asm_note_reference(struct asm_output *out, const struct asm_symbol *symbol,
                        enum ccrh_reference_form form, struct ccrh_span text);

/* Defines the aliases that the values have used. */
void asm_put_aliases(struct asm_output *out);

#endif
