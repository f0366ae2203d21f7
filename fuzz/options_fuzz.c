/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plugin's options, a line each. */
#include "problem.h"

#include <stdint.h>
#include <stdlib.h>

#include "ccrh/options.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Enough for every combination; more would only slow the search. */
enum { MOST_OPTIONS = 8 };

static bool is_documented(const char *text)
{
  struct ccrh_span name = {text, strcspn(text, "=")};
  for (size_t i = 0; ccrh_describe_option(i); i++)
    if (ccrh_span_is(name, ccrh_describe_option(i)->name))
      return true;
  return false;
}

static void parse(struct ccrh_options *options, const char *text)
{
  struct ccrh_problem problem;
  struct ccrh_options alone = {0};
  bool accepted = ccrh_parse_option(options, text, &problem);
  if (!accepted)
    check_problem(&problem);
  assert(!accepted || is_documented(text));
  /* Only ccrh_finish_options judges combinations, so the order of options is free. */
  assert(ccrh_parse_option(&alone, text, &problem) == accepted);

  /* Build systems repeat their flags. */
  struct ccrh_options again;
  memcpy(&again, options, sizeof again);
  assert(ccrh_parse_option(&again, text, &problem) == accepted);
  assert(memcmp((const char *)&again, (const char *)options, sizeof again) == 0);
}

/* The rules of docs/options.md. */
static void check_combination(const struct ccrh_options *options)
{
  assert(options->pic == options->pirod);
  assert(!options->pid || (options->conditions & CCRH_GP_FIXED));
  assert(!(options->pid || options->pic) || options->short_access != CCRH_NO);
  assert(options->pack == 0 || options->pack == 1 || options->pack == 2 || options->pack == 4);
  assert(options->stuff <= (CCRH_STUFF_BSS | CCRH_STUFF_DATA | CCRH_STUFF_CONST));
  assert(options->align4 <= CCRH_ALIGN4_ALL);
  for (enum ccrh_kind kind = 0; kind < CCRH_KINDS; kind++) {
    const struct ccrh_attribute *attribute = options->defaults[kind];
    assert(attribute && attribute->kind == kind && attribute->bits >= 16);
    assert(!(attribute->needs & ~options->conditions));
    assert((attribute->base == CCRH_BASE_PC) == (options->pic && kind != CCRH_DATA));
    assert(kind != CCRH_DATA || !options->pid || attribute->base != CCRH_BASE_R0);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  struct ccrh_options options = {0};
  struct ccrh_problem problem;
  struct ccrh_span rest = {(const char *)data, size};
  for (int count = 0; rest.start && count < MOST_OPTIONS; count++) {
    struct ccrh_span line = ccrh_span_cut(&rest, '\n');
    /* A copy of its own, so that reading past the end is seen. */
    char *text = strndup(line.start, line.length);
    parse(&options, text);
    free(text);
  }
  enum ccrh_choice asked = options.ep_fixed;
  if (ccrh_finish_options(&options, &problem)) {
    check_combination(&options);
    assert(asked == CCRH_UNSAID || options.ep_fixed == asked);
  } else {
    check_problem(&problem);
  }
  return 0;
}
