/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "driver/paths.h"

#include "base/report.h"
#include "host/command.h"
#include "host/files.h"
#include "host/option_paths.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *mounted_path(const char *name)
{
  const char *path = path_from_windows(name);
  int drive = ccrh_drive_of(path);
  return drive < 0 ? path : format_text("/mnt/%c%s", 'a' + drive, path + strlen("C:"));
}

const char *input_path(const char *name)
{
  return as_operand(resolve_windows_path(mounted_path(name)));
}

const char *output_path(const char *name)
{
  return as_operand(resolve_windows_folder(mounted_path(name)));
}

bool is_folder(const char *path)
{
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *existing_file(const char *name)
{
  const char *path = input_path(name);
  if (is_folder(path))
    report_error("%s is a folder, not a file", path);
  else if (access(path, R_OK) != 0)
    report_error("cannot read %s: %s", path, strerror(errno));
  return path;
}

/* Their stdarg.h and setjmp.h describe another compiler and another library. */
static bool has_renesas_headers(const char *folder)
{
  return access(join_path(folder, "_h_c_lib.h"), F_OK) == 0 &&
         access(join_path(folder, "stdarg.h"), F_OK) == 0;
}

struct search_paths find_search_paths(const struct driver_options *options)
{
  struct search_paths paths = {0};
  word_list folders = option_values(options, "-I"), files = option_values(options, "-Xpreinclude");
  for (EACH(name, folders)) {
    const char *folder = input_path(*name);
    if (!is_folder(folder))
      report_warning("-I: there is no folder %s", folder);
    else if (has_renesas_headers(folder))
      report_warning("-I: %s is left out, since it has the standard headers of CC-RH", folder);
    else
      APPEND(paths.folders, folder);
  }
  for (EACH(name, files))
    APPEND(paths.preincludes, existing_file(*name));
  return paths;
}
