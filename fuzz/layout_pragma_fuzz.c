/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each text goes to the grammars of pack, bit_order and register_group. */
#include "ccrh/layout_pragma.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  char *text = strndup((const char *)data, size);
  struct ccrh_problem problem;
  struct ccrh_pack pack;
  if (ccrh_parse_pack_pragma(text, &pack, &problem))
    assert(pack.alignment <= 16);
  enum ccrh_choice left;
  ccrh_parse_bit_order_pragma(text, &left, &problem);
  struct ccrh_address_range range;
  if (ccrh_parse_register_group_pragma(text, &range, &problem))
    assert(range.first <= range.last);
  free(text);
  return 0;
}
