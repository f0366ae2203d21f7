/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The spelling of preprocessor tokens. */
#ifndef CCRH_SUPPORT_TOKEN_TEXT_H
#define CCRH_SUPPORT_TOKEN_TEXT_H

#include "support/compilation.h"

void append_token(vec<char> *text, const cpp_token *token);

#endif
