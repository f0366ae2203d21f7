/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The accesses under test, to variables that are extern here. */
#include "widths.h"

#define LOAD(type, name, value)                                                                    \
  double load_##name(void)                                                                         \
  {                                                                                                \
    return name;                                                                                   \
  }
#define STORE(type, name, value)                                                                   \
  void store_##name(type v)                                                                        \
  {                                                                                                \
    name = v;                                                                                      \
  }

EACH_VARIABLE(LOAD)
#if !IS_CONST
EACH_VARIABLE(STORE)
#endif
