/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the compiler knows of a function, and the checks of the link cannot see in its code. A note
   names the function rather than refers to it, so that it keeps nothing from --gc-sections. Its
   descriptor is "SYMBOL KEY=VALUE", and ends in a NUL:

       _tick channel=84      #pragma interrupt gives it a channel; "channel=" if by a macro's name
       _erase adds=_memcpy   it calls that, though its source does not */
#ifndef CCRH_FUNCTION_NOTE_H
#define CCRH_FUNCTION_NOTE_H

#include "base/text.h"

#include <stdint.h>

#define CCRH_FUNCTION_NOTE_SECTION ".note.ccrh-functions"
#define CCRH_NAMED_CHANNEL UINT32_MAX

enum ccrh_function_fact { CCRH_HAS_CHANNEL, CCRH_HAS_ADDED_CALL };

struct ccrh_function_note {
  struct ccrh_span symbol;
  enum ccrh_function_fact fact;
  uint32_t channel;
  struct ccrh_span callee;
};

const char *ccrh_function_note_text(const struct ccrh_function_note *note);
const char *ccrh_function_note_assembly(const struct ccrh_function_note *note);

/* False for a key that this release does not know. The spans point into TEXT. */
bool ccrh_parse_function_note(struct ccrh_span text, struct ccrh_function_note *note);

#endif
