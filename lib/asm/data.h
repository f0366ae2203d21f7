/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The directives that define data. Each starts after HEAD, its directive, and reports its own
   errors. */
#ifndef CCRH_ASM_DATA_H
#define CCRH_ASM_DATA_H

#include "asm/token.h"

/* Lists of 1, 2 and 4 bytes; .dshw; .db8; .float and .double; .ds. */
bool asm_parse_bytes(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_halfwords(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_words(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_halved(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_doublewords(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_floats(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_space(struct asm_unit *unit, const struct asm_token *head);

bool asm_add_bytes(struct asm_unit *unit, const struct asm_token *head, struct ccrh_span bytes);

/* Counts instructions and data items toward the limit of a body. False past it. */
bool asm_count_items(struct asm_unit *unit, struct ccrh_span head, size_t count);

#endif
