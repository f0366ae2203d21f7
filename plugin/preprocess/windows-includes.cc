/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/windows-includes.h"

#include "internals/include-name.h"

static missing_header_cb previous_missing_header;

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

static char *folder_of_drive(int drive)
{
  const char *mapped = ccrh_opts.drives[drive];
  return mapped ? xstrdup(mapped) : xasprintf("/mnt/%c", 'a' + drive);
}

/* The path on this machine of a NAME that has a drive letter, or null if there is no such file. */
static char *find_on_drive(const char *name, location_t where)
{
  char *folder = folder_of_drive(ccrh_drive_of(name));
  char *rest = xstrdup(name + strlen("C:") + strspn(name + strlen("C:"), "/\\"));
  char *path = is_found_in(folder, rest, where) ? concat(folder, "/", rest, NULL) : NULL;
  free(folder);
  free(rest);
  return path;
}

/* libcpp has looked for the name in each folder of its search by now. */
static const char *missing_header(cpp_reader *reader, const char *name, cpp_dir **folder)
{
  if (ccrh_drive_of(name) >= 0)
    return find_on_drive(name, input_location);
  return previous_missing_header ? previous_missing_header(reader, name, folder) : NULL;
}

static void explain_absence(const char *name, location_t where)
{
  char *path = find_on_drive(name, where), *folder = folder_of_drive(ccrh_drive_of(name));
  if (!path)
    inform(where, "drive %c: is the folder %qs; %<-fplugin-arg-%s-drive=%c=FOLDER%> names another",
           *name, folder, ccrh_plugin_name, *name);
  free(path);
  free(folder);
}

static void edit_name(char *name, bool is_angled, location_t where)
{
  if (in_system_header_at(where) || (ccrh_opts.predefine && respell(name, is_angled, where)))
    return;
  if (ccrh_drive_of(name) >= 0)
    explain_absence(name, where);
  /* The intrinsics are defined already, so a header that does next to nothing can stand in. */
  if (ccrh_opts.predefine && strcasecmp(name, "builtin.h") == 0)
    memcpy(name, "float.h", sizeof "float.h");
}

void accept_windows_includes()
{
  edit_include_names(edit_name);
  WRAP_HOOK(cpp_get_callbacks(parse_in)->missing_header, previous_missing_header, missing_header);
}
