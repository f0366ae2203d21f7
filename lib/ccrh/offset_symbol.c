/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/offset_symbol.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const ccrh_base_names[CCRH_BASES] = {"r0", "gp", "ep", "pc"};

void ccrh_format_offset_suffix(const struct ccrh_offset *offset,
                               char suffix[CCRH_OFFSET_SUFFIX_SIZE])
{
  snprintf(suffix, CCRH_OFFSET_SUFFIX_SIZE, ".%s%lld.%s%s.ccrh_offset",
           offset->addend < 0 ? "m" : "", llabs(offset->addend), ccrh_base_names[offset->base],
           ccrh_forms[offset->form].name);
}

/* Takes the text after the last dot off REST. Its start is null when there is no dot. */
static struct ccrh_span cut_last_field(struct ccrh_span *rest)
{
  for (size_t after = rest->length; after > 0; after--)
    if (rest->start[after - 1] == '.') {
      struct ccrh_span field = {rest->start + after, rest->length - after};
      rest->length = after - 1;
      return field;
    }
  return (struct ccrh_span){NULL, 0};
}

bool ccrh_parse_offset(const char *name, struct ccrh_offset *offset)
{
  offset->symbol = ccrh_span_of(name);
  if (!ccrh_span_is(cut_last_field(&offset->symbol), "ccrh_offset"))
    return false;
  struct ccrh_span form = cut_last_field(&offset->symbol);
  struct ccrh_span addend = cut_last_field(&offset->symbol);
  if (form.length < 2 || !addend.length || !offset->symbol.length)
    return false;

  bool negative = addend.start[0] == 'm';
  unsigned long long magnitude = strtoull(addend.start + negative, NULL, 10);
  offset->addend = (int32_t)(uint32_t)(negative ? -magnitude : magnitude);
  for (offset->base = 0; offset->base < CCRH_BASES; offset->base++)
    if (memcmp(form.start, ccrh_base_names[offset->base], 2) == 0)
      break;
  for (offset->form = 0; offset->form < CCRH_FORMS; offset->form++)
    if (ccrh_span_is((struct ccrh_span){form.start + 2, form.length - 2},
                     ccrh_forms[offset->form].name))
      break;
  if (offset->base == CCRH_BASES || offset->form == CCRH_FORMS)
    return false;

  /* Writing it again rejects every stray character and every number that did not fit. */
  char suffix[CCRH_OFFSET_SUFFIX_SIZE];
  ccrh_format_offset_suffix(offset, suffix);
  return strcmp(name + offset->symbol.length, suffix) == 0;
}
