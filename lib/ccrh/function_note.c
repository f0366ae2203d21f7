/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/function_note.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ccrh/note.h"

const char *ccrh_function_note_text(const struct ccrh_function_note *note)
{
  const char *symbol = copy_span(note->symbol);
  if (note->fact == CCRH_HAS_ADDED_CALL)
    return format_text("%s adds=%s", symbol, copy_span(note->callee));
  return note->channel == CCRH_NAMED_CHANNEL
             ? format_text("%s channel=", symbol)
             : format_text("%s channel=%u", symbol, (unsigned)note->channel);
}

const char *ccrh_function_note_assembly(const struct ccrh_function_note *note)
{
  return ccrh_any_note_assembly(CCRH_FUNCTION_NOTE_SECTION, CCRH_FUNCTION_NOTE_TYPE,
                                ccrh_function_note_text(note));
}

bool ccrh_parse_function_note(struct ccrh_span text, struct ccrh_function_note *note)
{
  struct ccrh_span value = ccrh_span_cut(&text, '\0');
  *note = (struct ccrh_function_note){.symbol = ccrh_span_cut(&value, ' '),
                                      .channel = CCRH_NAMED_CHANNEL};
  struct ccrh_span key = value.start ? ccrh_span_cut(&value, '=') : value;
  if (!value.start)
    return false;
  if (ccrh_span_is(key, "channel"))
    return !value.length || parse_size(copy_span(value), &note->channel);
  note->fact = CCRH_HAS_ADDED_CALL;
  note->callee = value;
  return ccrh_span_is(key, "adds");
}
