/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/standard_libraries.h"

#include "base/c_string.h"
#include "base/wildcard.h"
#include "host/option_paths.h"

#include <string.h>

/* NAME, which may lack its extension as with rlink, against PATTERN and that extension. */
static bool is_named(const char *name, const char *pattern)
{
  return wildcard_matches(format_text("%s.lib", pattern),
                          strchr(name, '.') ? name : format_text("%s.lib", name));
}

bool take_standard_library(struct link_options *options, const char *path)
{
  path = lower_case(path_from_windows(path));
  const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
  if (is_named(name, "rh?4n*") || is_named(name, "rh?4z*") || is_named(name, "rh?8n*") ||
      is_named(name, "rh?8z*")) {
    options->library_double_size = (unsigned)(name[3] - '0');
    return true;
  }
  /* Others could have chosen the names that V1.01 had, so those count only in CC-RH's folder. */
  return is_named(name, "libmalloc*") || is_named(name, "libsetjmp*") ||
         (strstr(path, "v850e3v5/") &&
          (is_named(name, "libc") || is_named(name, "libm") || is_named(name, "libmf")));
}
