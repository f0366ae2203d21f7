/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Operands and expressions in Renesas assembly. */
#ifndef CCRH_ASM_OPERAND_H
#define CCRH_ASM_OPERAND_H

#include "base/scanner.h"

enum ccrh_half { CCRH_WHOLE, CCRH_HIGHW, CCRH_HIGHW1, CCRH_LOWW };

/* NUMBER, or HALF(SYMBOL + NUMBER). A half of a constant is worked out, and HALF stays to say that
   its 16 bits suit a signed field too. */
struct ccrh_value {
  struct ccrh_span symbol; /* empty for a constant */
  bool is_absolute;        /* written #SYMBOL */
  uint32_t number;
  enum ccrh_half half;
};

struct ccrh_operand {
  enum {
    CCRH_REGISTER, /* BASE */
    CCRH_RANGE,    /* BASE-LAST */
    CCRH_VALUE,    /* VALUE */
    CCRH_MEMORY    /* VALUE[BASE] */
  } kind;
  unsigned base, last;
  struct ccrh_value value;
  struct ccrh_span text;
};

enum { CCRH_EXPRESSION_DEPTH = 64, CCRH_SYMBOL_LIMIT = 1024 };

/* A mnemonic, a directive or a symbol. May be empty. */
struct ccrh_span ccrh_scan_name(struct ccrh_span *rest);
bool ccrh_check_symbol(struct ccrh_span name, struct ccrh_problem *problem);

/* One character of a string or a character constant, with C's escapes. REST must not be empty. */
bool ccrh_scan_character(struct ccrh_span *rest, uint32_t *value, struct ccrh_problem *problem);

bool ccrh_scan_operand(struct ccrh_span *rest, struct ccrh_operand *operand,
                       struct ccrh_problem *problem);

#endif
