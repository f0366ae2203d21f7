/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Computed symbols. Renesas assembly can ask for values that no relocation of GNU ld gives and no
   offset symbol names: a difference of two addresses, an offset within a section, one byte of an
   address. The object then refers to an undefined symbol whose name is the formula,

       ccrh_value.BASE.FORM.CUT.ADDEND+SYMBOL[+SYMBOL][-SYMBOL]

   such as "ccrh_value.r0.32.all.4+_end-_start", and the link defines it. ADDEND is hexadecimal. */
#ifndef CCRH_CCRH_COMPUTED_SYMBOL_H
#define CCRH_CCRH_COMPUTED_SYMBOL_H

#include "ccrh/attribute.h"

/* What is kept of the sum, after the check that it fits FORM. The signed ones are extended to the
   linker's full width, because ld takes nothing above 127 for a byte. */
enum ccrh_cut {
  CCRH_CUT_NOTHING,
  CCRH_CUT_LOW,  /* bits 7 to 0 */
  CCRH_CUT_HIGH, /* bits 15 to 8 */
  CCRH_CUT_SIGNED_LOW,
  CCRH_CUT_SIGNED_HIGH,
  CCRH_CUTS
};

struct ccrh_formula {
  struct ccrh_span symbol, added, subtracted; /* the last two may be empty */
  uint32_t addend;
  enum ccrh_base base; /* is subtracted too */
  bool is_in_section;  /* then the base is the start of SYMBOL's output section instead */
  enum ccrh_form_id form;
  enum ccrh_cut cut;
};

/* All of the name that comes before the first "+". */
const char *ccrh_formula_prefix(const struct ccrh_formula *formula);

/* False when NAME is not a computed symbol. The spans point into NAME. */
bool ccrh_parse_formula(const char *name, struct ccrh_formula *formula);

#endif
