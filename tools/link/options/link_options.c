/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/link_options.h"

#include <string.h>

const struct form_names form_names[FORMS] = {
    {"absolute", ".abs"}, {"stype", ".mot"}, {"hexadecimal", ".hex"}, {"binary", ".bin"}};

bool collects_garbage(const struct link_options *options)
{
  for (EACH(flag, options->linker_flags))
    if (strstr(*flag, "-gc-sections"))
      return true;
  return false;
}
