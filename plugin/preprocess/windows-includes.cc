/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/windows-includes.h"

#include "support/compilation.h"

static decltype(cpp_callbacks::include) previous_include;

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

static bool is_found_beside_includer(cpp_reader *reader, char *name, location_t where)
{
  const char *path = cpp_get_path(cpp_get_file(cpp_get_buffer(reader)));
  char *folder = xstrndup(path, lbasename(path) - path);
  bool is_found = is_found_in(folder, name, where);
  free(folder);
  return is_found;
}

/* Follows GCC's search, and leaves NAME as it is spelled in the first folder that has it. */
static bool respell(cpp_reader *reader, char *name, bool is_angled, location_t where)
{
  if (*name == '/' || *name == '\\')
    return is_found_in("", name, where);
  if (!is_angled && is_found_beside_includer(reader, name, where))
    return true;
  for (cpp_dir *dir = get_added_cpp_dirs(is_angled ? INC_BRACKET : INC_QUOTE); dir; dir = dir->next)
    if (is_found_in(dir->name, name, where))
      return true;
  return false;
}

/* libcpp goes on to look for the string that it passes here, which is its own copy. */
static void include(cpp_reader *reader, location_t where, const unsigned char *directive,
                    const char *written, int is_angled, const cpp_token **comments)
{
  char *name = const_cast<char *>(written);
  /* The intrinsics are defined already, so a header that does next to nothing can stand in. */
  if (strcmp((const char *)directive, "include") == 0 && !in_system_header_at(where) &&
      !respell(reader, name, is_angled, where) && strcasecmp(name, "builtin.h") == 0)
    memcpy(name, "float.h", sizeof "float.h");
  if (previous_include)
    previous_include(reader, where, directive, name, is_angled, comments);
}

static void attach_to_preprocessor(void *, void *)
{
  WRAP_HOOK(cpp_get_callbacks(parse_in)->include, previous_include, include);
}

void set_up_includes()
{
  on_event(PLUGIN_PRAGMAS, attach_to_preprocessor);
}
