/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tokens of one line, and the parser's cursor over them. */
#ifndef CCRH_ASM_TOKEN_H
#define CCRH_ASM_TOKEN_H

#include "asm/unit.h"

enum asm_token_kind {
  ASM_END,
  ASM_NAME,
  ASM_NUMBER,
  ASM_STRING,    /* with its quotes */
  ASM_CHARACTER, /* likewise */
  ASM_SIGN,
  ASM_STRAY /* an open quote, or a byte that the language does not have */
};

struct asm_token {
  enum asm_token_kind kind;
  struct ccrh_span text;
  struct ccrh_span written; /* what stands in the line: TEXT, or the parameter that it replaces */
};

/* Keeps its memory when COUNT is set back. */
struct asm_tokens {
  struct asm_token *items;
  size_t count, capacity;
};

void asm_add_token(struct asm_tokens *tokens, struct asm_token token);

/* Appends the tokens of LINE and an ASM_END, and sets its comment. Reports nothing. */
void asm_scan_line(struct asm_line *line, bool has_double_bytes, struct asm_tokens *tokens);

bool asm_is_sign(const struct asm_token *token, char sign);

/* Whether TOKEN is WORD, which is in lower case, in any letter case. */
bool asm_is_word(const struct asm_token *token, const char *word);

/* The cursor is UNIT's token, and never passes the ASM_END. */
const struct asm_token *asm_take(struct asm_unit *unit);
bool asm_accept(struct asm_unit *unit, char sign);

/* The source from FIRST up to the cursor. */
struct ccrh_span asm_text_since(const struct asm_unit *unit, const struct asm_token *first);

/* These report an error if they fail. */
bool asm_expect(struct asm_unit *unit, char sign);
bool asm_expect_end(struct asm_unit *unit);
struct asm_symbol *asm_expect_symbol(struct asm_unit *unit);
struct asm_symbol *asm_symbol_of(struct asm_unit *unit, const struct asm_token *token);

/* The bytes that a string or a character constant stands for. */
bool asm_unquote(struct asm_unit *unit, const struct asm_token *token, struct ccrh_span *bytes);

/* Both return false. The first says that WHAT should be at the cursor. In the second, the first
   word of FORMAT is TOKEN. */
bool asm_expected(struct asm_unit *unit, const char *what);
bool asm_refuse(struct asm_unit *unit, const char *format, const struct asm_token *token,
                const char *second);

#endif
