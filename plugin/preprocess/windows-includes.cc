/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/windows-includes.h"

#include "internals/include-name.h"

static bool is_found_in(const char *folder, char *name, location_t where)
{
  char rivals[2][CCRH_PATH_SIZE];
  ccrh_lookup result = ccrh_respell_include(folder, name, rivals);
  if (result == CCRH_AMBIGUOUS)
    fatal_error(where,
                "%qs could mean %qs or %qs, which differ only in letter case; spell one "
                "of them exactly",
                name, rivals[0], rivals[1]);
  return result == CCRH_FOUND;
}

static bool is_found_beside_includer(char *name, location_t where)
{
  const char *path = cpp_get_path(cpp_get_file(cpp_get_buffer(parse_in)));
  char *folder = xstrndup(path, lbasename(path) - path);
  bool is_found = is_found_in(folder, name, where);
  free(folder);
  return is_found;
}

/* Follows GCC's search, and leaves NAME as it is spelled in the first folder that has it. */
static bool respell(char *name, bool is_angled, location_t where)
{
  if (*name == '/' || *name == '\\')
    return is_found_in("", name, where);
  if (!is_angled && is_found_beside_includer(name, where))
    return true;
  for (cpp_dir *dir = get_added_cpp_dirs(is_angled ? INC_BRACKET : INC_QUOTE); dir; dir = dir->next)
    if (is_found_in(dir->name, name, where))
      return true;
  return false;
}

static void edit_name(char *name, bool is_angled, location_t where)
{
  /* The intrinsics are defined already, so a header that does next to nothing can stand in. */
  if (!in_system_header_at(where) && !respell(name, is_angled, where) &&
      strcasecmp(name, "builtin.h") == 0)
    memcpy(name, "float.h", sizeof "float.h");
}

void accept_windows_includes()
{
  edit_include_names(edit_name);
}
