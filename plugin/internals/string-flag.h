/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One bit on a string constant: no pragma covers it, so under defaults=gcc GCC chooses its section.

   Why: the optimiser and LTO carry a string into other functions, and a constant has no attributes.
   Relies on: GCC giving TREE_NOTHROW no meaning on a STRING_CST, yet streaming it for LTO. Stored
   objects hold the bit.
   Test: ccrh.internals/string-flag.exp */
#ifndef CCRH_INTERNALS_STRING_FLAG_H
#define CCRH_INTERNALS_STRING_FLAG_H

#include "support/compilation.h"

inline void leave_string_to_gcc(tree string)
{
  TREE_NOTHROW(string) = true;
}

inline bool is_string_left_to_gcc(tree constant)
{
  return TREE_CODE(constant) == STRING_CST && TREE_NOTHROW(constant);
}

#endif
