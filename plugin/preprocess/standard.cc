/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/standard.h"

#include "support/compilation.h"

bool is_c90_by_default()
{
  if (!in_ccrh_dialect() || compiling_cxx())
    return false;
  for (unsigned i = 0; i < save_decoded_options_count; i++) {
    const char *text = save_decoded_options[i].orig_option_with_args_text;
    /* A C++ standard has no effect on C. */
    if (text && ((strncmp(text, "-std=", strlen("-std=")) == 0 && !strstr(text, "++")) ||
                 strcmp(text, "-ansi") == 0))
      return false;
  }
  return true;
}
