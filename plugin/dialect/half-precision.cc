/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/half-precision.h"

static const char name[] = "__fp16";
static bool is_defined;

void note_own_fp16(tree decl)
{
  is_defined |= TREE_CODE(decl) == TYPE_DECL && DECL_NAME(decl) && id_equal(DECL_NAME(decl), name);
}

void explain_missing_fp16()
{
  if (CCRH_RH850 && seen_error() && !is_defined && maybe_get_identifier(name) &&
      !cpp_defined(parse_in, (const unsigned char *)name, sizeof name - 1))
    inform(UNKNOWN_LOCATION,
           "%qs needs CC-RH%'s %<-Xuse_fp16%>, which has no counterpart here; use %<float%>, or "
           "keep the bits in an %<unsigned short%>",
           name);
}
