/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gcc/related.h"

#include "gcc/predefine.h"
#include "gcc/support.h"

void set_up_related_pragmas()
{
  if (!running_in_lto1())
    set_up_predefine();
}
