/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/library-headers.h"

/* Null when the user has turned the standard headers off. */
static const char *own_folder;

static bool has_file(const char *folder, const char *name)
{
  char *path = concat(folder, "/", name, NULL);
  bool exists = access(path, R_OK) == 0;
  free(path);
  return exists;
}

void add_library_headers()
{
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].opt_index == OPT_nostdinc)
      return;
  char *plugin = lrealpath(ccrh_plugin_path);
  plugin[lbasename(plugin) - plugin] = '\0';
  own_folder = concat(plugin, "ccrh-include", NULL);
  free(plugin);
  if (has_file(own_folder, "stdio.h"))
    add_path(xstrdup(own_folder), INC_SYSTEM, true, false);
  else
    error("ccrh option %<abi=ccrh%> needs the headers in %qs, which %<make install%> puts beside "
          "the plugin; with headers of your own, add %<-nostdinc%>",
          own_folder);
}

/* A header that only newlib has would bring its types, and declare what cannot be linked. */
void hide_newlib_headers()
{
  cpp_dir *dir = own_folder ? get_added_cpp_dirs(INC_BRACKET) : NULL;
  while (dir && strcmp(dir->name, own_folder) != 0)
    dir = dir->next;
  while (dir && dir->next)
    if (has_file(dir->next->name, "newlib.h"))
      dir->next = dir->next->next;
    else
      dir = dir->next;
}
