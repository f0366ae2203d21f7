/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/computed_symbol.h"

#include "base/c_string.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "ccrh/offset_symbol.h"

#include <inttypes.h>

#define PREFIX "ccrh_value."
#define SECTION_BASE "section"

static const char *const cut_names[CCRH_CUTS] = {"all", "low", "high", "slow", "shigh"};

const char *ccrh_formula_prefix(const struct ccrh_formula *formula)
{
  return format_text(PREFIX "%s.%s.%s.%" PRIx32,
                     formula->is_in_section ? SECTION_BASE : ccrh_base_names[formula->base],
                     ccrh_forms[formula->form].name, cut_names[formula->cut], formula->addend);
}

static bool parse_prefix(struct ccrh_span rest, struct ccrh_formula *formula)
{
  struct ccrh_span words[4];
  ccrh_span_cut(&rest, '.');
  for (size_t i = 0; i < CCRH_COUNT(words); i++) {
    if (!rest.start)
      return false;
    words[i] = ccrh_span_cut(&rest, '.');
  }
  formula->is_in_section = ccrh_span_is(words[0], SECTION_BASE);
  while (!formula->is_in_section && formula->base < CCRH_BASES &&
         !ccrh_span_is(words[0], ccrh_base_names[formula->base]))
    formula->base++;
  while (formula->form < CCRH_FORMS && !ccrh_span_is(words[1], ccrh_forms[formula->form].name))
    formula->form++;
  while (formula->cut < CCRH_CUTS && !ccrh_span_is(words[2], cut_names[formula->cut]))
    formula->cut++;
  return !rest.start && formula->base < CCRH_BASES && formula->form < CCRH_FORMS &&
         formula->cut < CCRH_CUTS && parse_hexadecimal(words[3], &formula->addend);
}

bool ccrh_parse_formula(const char *name, struct ccrh_formula *formula)
{
  *formula = (struct ccrh_formula){0};
  struct ccrh_span rest = ccrh_span_of(name);
  if (!starts_with(name, PREFIX) || !parse_prefix(ccrh_span_cut(&rest, '+'), formula) ||
      !rest.start)
    return false;
  struct ccrh_span sum = ccrh_span_cut(&rest, '-');
  formula->symbol = ccrh_span_cut(&sum, '+');
  if (sum.start)
    formula->added = sum;
  if (rest.start)
    formula->subtracted = rest;
  return formula->symbol.length && (!sum.start || sum.length) && (!rest.start || rest.length);
}
