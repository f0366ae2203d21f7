/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/include-name.h"

static decltype(cpp_callbacks::include) previous_include;
static void (*edit_name)(char *, bool, location_t);

static void include(cpp_reader *reader, location_t where, const unsigned char *directive,
                    const char *name, int is_angled, const cpp_token **comments)
{
  if (strcmp((const char *)directive, "include") == 0)
    edit_name(const_cast<char *>(name), is_angled, where);
  if (previous_include)
    previous_include(reader, where, directive, name, is_angled, comments);
}

void edit_include_names(void (*edit)(char *, bool, location_t))
{
  edit_name = edit;
  WRAP_HOOK(cpp_get_callbacks(parse_in)->include, previous_include, include);
}
