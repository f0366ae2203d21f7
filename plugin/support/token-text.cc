/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/token-text.h"

void append_token(vec<char> *text, const cpp_token *token)
{
  size_t start = text->length();
  text->safe_grow(start + cpp_token_len(token));
  unsigned char *begin = (unsigned char *)text->address();
  text->truncate(cpp_spell_token(parse_in, token, begin + start, true) - begin);
}
