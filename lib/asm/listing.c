/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "asm/listing.h"

#include "base/vector.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void ccrh_list(struct ccrh_listing *listing, const char *format, ...)
{
  va_list values;
  va_start(values, format);
  size_t length = (size_t)vsnprintf(NULL, 0, format, values);
  va_end(values);
  size_t used = listing->text ? listing->length + 1 : 0; /* with the NUL */
  listing->text = make_room(listing->text, used, listing->length + length + 1 - used, 1);
  va_start(values, format);
  vsnprintf(listing->text + listing->length, length + 1, format, values);
  va_end(values);
  listing->length += length;
  listing->line_count += length && listing->text[listing->length - 1] == '\n';
}

void ccrh_list_symbol(struct ccrh_listing *listing, struct ccrh_span name)
{
  ccrh_list(listing, "%c%.*s%c", CCRH_SYMBOL_START, (int)name.length, name.start, CCRH_SYMBOL_END);
}

void ccrh_list_value(struct ccrh_listing *listing, const struct ccrh_value *value,
                     const char *wrapper)
{
  if (!value->symbol.length) {
    ccrh_list(listing, "%" PRId32, (int32_t)value->number);
    return;
  }
  listing->references = make_room(listing->references, listing->reference_count, 1, sizeof *value);
  listing->references[listing->reference_count++] = *value;
  if (wrapper)
    ccrh_list(listing, "%s(", wrapper);
  ccrh_list_symbol(listing, value->symbol);
  if (value->number)
    ccrh_list(listing, "%+" PRId32, (int32_t)value->number);
  if (wrapper)
    ccrh_list(listing, ")");
}

bool ccrh_next_symbol(const char **rest, struct ccrh_span *symbol)
{
  const char *start = *rest ? strchr(*rest, CCRH_SYMBOL_START) : NULL;
  if (!start)
    return false;
  *rest = strchr(start, CCRH_SYMBOL_END) + 1;
  *symbol = (struct ccrh_span){start + 1, (size_t)(*rest - start) - 2};
  return true;
}
