/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of an assignment that checks a value, and gives it as an instruction's field holds it:

       PROVIDE(_x.0.gp16.ccrh_offset =
         !ASSERT(the distance fits the instruction, "error: ...") ? 0 :
         (ABSOLUTE(_x) - ABSOLUTE(__gp_data)) & mask);

   The assertions stand inside the PROVIDE so that ld evaluates them only for code that it links. */
#ifndef CCRH_LINK_SCRIPT_FIELD_VALUE_H
#define CCRH_LINK_SCRIPT_FIELD_VALUE_H

#include "isa/access_form.h"
#include "object/program.h"

#include <stdio.h>

/* One of the symbols that a value is made from. */
struct term {
  const char *symbol;  /* as a word of the script */
  const char *subject; /* for messages */
  bool may_be_null;    /* it is weak, and may stay undefined */
  /* The start of a condition that holds if --gc-sections dropped the symbol, or "". ld leaves such
     a one defined, with its offset in the input section as its value. */
  const char *if_dropped;
};

/* Comes right after the "=", and may write a guard. ENDS_SCRIPT: ld has seen every definition. */
struct term open_term(FILE *out, const struct program *program, const char *name, bool ends_script);

/* EXPRESSION, or 0 where TERM is null. */
const char *unless_null(const struct term *term, const char *expression);
const char *term_address(const struct term *term);

struct field_value {
  enum ccrh_form_id form;
  const char *expression;
  const char *excuse;                  /* from if_dropped */
  const char *subject, *user, *origin; /* for messages */
};

void require(FILE *out, const char *excuse, const char *condition, const char *message);
void require_fit(FILE *out, const struct field_value *value);

/* The expression for what the relocation is to store. */
const char *field_bits(const struct field_value *value);

#endif
