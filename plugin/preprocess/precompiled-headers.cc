/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/precompiled-headers.h"

#include "support/compilation.h"

static int refuse(cpp_reader *reader, const char *path, int)
{
  const char *suffix = strstr(path, ".gch");
  char *header = xstrndup(path, suffix ? suffix - path : strlen(path));
  if (access(header, R_OK) != 0 || cpp_get_options(reader)->warn_invalid_pch)
    inform(UNKNOWN_LOCATION,
           "%qs is not used, because the ccrh plugin must see the pragmas in the text of %qs", path,
           header);
  free(header);
  return 0;
}

void refuse_precompiled_headers()
{
  cpp_callbacks *callbacks = cpp_get_callbacks(parse_in);
  if (callbacks->valid_pch)
    callbacks->valid_pch = refuse;
}
