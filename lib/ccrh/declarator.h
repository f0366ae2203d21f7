/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Telling a function's declaration from a call, by the one line of source that names it. */
#ifndef CCRH_DECLARATOR_H
#define CCRH_DECLARATOR_H

#include "base/text.h"

/* BEFORE and AFTER are the text on either side of the name. True if a keyword shows that it is
   being declared. Otherwise TYPE gets the word that would be its type, which is most often empty;
   the name is being declared if that word is no macro. */
bool ccrh_is_declarator(struct ccrh_span before, struct ccrh_span after, struct ccrh_span *type);

#endif
