/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/inputs.h"

#include "base/report.h"
#include "host/option_paths.h"

#include <unistd.h>

static const char *search_library(const word_list *folders, const char *name)
{
  for (EACH(folder, *folders)) {
    const char *path = *name == ':' ? format_text("%s/%s", *folder, name + 1)
                                    : format_text("%s/lib%s.a", *folder, name);
    if (access(path, F_OK) == 0)
      return path;
  }
  return NULL;
}

void find_inputs(const struct link_options *options, struct program *program)
{
  for (EACH(input, options->inputs)) {
    const char *path = input->name;
    if (input->kind == INPUT_WINDOWS_PATH)
      path = resolve_windows_path(path);
    else if (input->kind == INPUT_SEARCHED_LIBRARY)
      path = search_library(&options->library_folders, path);
    if (path)
      APPEND(program->files, (struct input_file){.path = path, .is_whole = input->is_whole});
    else if (input->is_whole)
      report_error("-l%s stands under --whole-archive, but is in no -L folder", input->name);
    else
      APPEND(program->system_libraries, input->name);
  }
}
