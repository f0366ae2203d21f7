/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/vector.h"

#include <string.h>

/* The capacity is the count rounded up to a power of two, so it need not be stored. */
static size_t capacity_for(size_t count)
{
  return count < 2 ? count : (size_t)2 << (63 - __builtin_clzll(count - 1));
}

void *make_room(void *items, size_t count, size_t more, size_t item_size)
{
  if (count && count + more <= capacity_for(count))
    return items;
  void *larger = allocate(capacity_for(count + more) * item_size);
  return count ? memcpy(larger, items, count * item_size) : larger;
}
