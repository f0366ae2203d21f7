/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/switch-tables.h"

static int saved_pic_flag;

bool is_switch_table(tree decl)
{
  return DECL_ARTIFICIAL(decl) && DECL_NAME(decl) &&
         strncmp(IDENTIFIER_POINTER(DECL_NAME(decl)), "CSWTCH", strlen("CSWTCH")) == 0;
}

unsigned forbid_address_tables(function *)
{
  WRAP_HOOK(flag_pic, saved_pic_flag, 1);
  return 0;
}

unsigned allow_address_tables(function *)
{
  flag_pic = saved_pic_flag;
  return 0;
}
