/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever the source, the listing is plain statements, and a complaint points into the source. */
#include "asm/assembly.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_listing(const struct ccrh_listing *listing)
{
  /* These would start a statement, a comment, a string or an operand of GCC's. */
  assert(!listing->text || !strpbrk(listing->text, ";#\"'%\\"));
  struct ccrh_span symbol;
  struct ccrh_problem problem;
  for (const char *rest = listing->text; ccrh_next_symbol(&rest, &symbol);) {
    bool is_name = ccrh_check_symbol(symbol, &problem);
    assert(is_name);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  char *source = strndup((const char *)data, size);
  struct ccrh_assembly assembly;
  struct ccrh_problem problem;
  if (ccrh_translate_assembly(source, size & 1, &assembly, &problem))
    check_listing(&assembly.translation.listing);
  else
    assert(problem.culprit.start >= source && problem.culprit.start <= source + size);
  release_memory();
  free(source);
  return 0;
}
