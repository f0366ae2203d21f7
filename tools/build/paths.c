/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/paths.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/windows_path.h"
#include "host/files.h"
#include "host/option_paths.h"

#include <string.h>

/* Windows does this before it looks at the disk, so "a\..\b" needs no folder a. */
static const char *without_dots(const char *path)
{
  char *result = allocate(strlen(path) + 2), *end = result;
  for (struct ccrh_span rest = ccrh_span_of(path); rest.start;) {
    struct ccrh_span part = ccrh_span_cut(&rest, '/');
    if (ccrh_span_is(part, "..")) {
      while (end > result && *--end != '/')
        continue;
    } else if (part.length && !ccrh_span_is(part, ".")) {
      *end++ = '/';
      end = (char *)memcpy(end, part.start, part.length) + part.length;
    }
  }
  *end = '\0';
  return *result ? result : "/";
}

const char *locate_path(const struct drives *drives, const char *folder, const char *written)
{
  size_t length = strlen(written);
  if (length > 1 && *written == '"' && written[length - 1] == '"')
    written = copy_span((struct ccrh_span){written + 1, length - 2});
  const char *path = path_from_windows(written);
  int drive = ccrh_drive_of(path);
  if (strlen(path) >= CCRH_PATH_SIZE) {
    report_error("a path has %zu bytes, and the limit is %d", strlen(path), CCRH_PATH_SIZE - 1);
    return folder;
  }
  if (starts_with(written, "\\\\"))
    report_error("%s is on a Windows network share; give the share a drive letter, and name its "
                 "folder with --drive",
                 written);
  if (drive >= 0)
    path = format_text("%s%s",
                       drives->folders[drive] ? drives->folders[drive]
                                              : format_text("/mnt/%c", 'a' + drive),
                       path + strlen("C:"));
  return resolve_windows_path(without_dots(join_path(folder, path)));
}

const char *relative_path(const char *folder, const char *path)
{
  const char *from = format_text("%s/", same_text(folder, "/") ? "" : folder),
             *to = format_text("%s/", path);
  size_t common = 0;
  for (size_t i = 0; from[i] && from[i] == to[i]; i++)
    if (from[i] == '/')
      common = i + 1;
  const char *result = to + common;
  for (const char *slash = from + common; (slash = strchr(slash, '/')); slash++)
    result = format_text("../%s", result);
  return *result ? copy_span((struct ccrh_span){result, strlen(result) - 1}) : ".";
}
