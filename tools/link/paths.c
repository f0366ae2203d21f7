/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/paths.h"

#include "base/report.h"

#include <ctype.h>
#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* PART is the end of PATH, and is rewritten in place. */
static void respell(char *path, char *part)
{
  DIR *folder = opendir(part == path ? "." : copy_span((struct ccrh_span){path, part - path}));
  if (!folder)
    return;
  bool is_found = false;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    if (strcasecmp(entry->d_name, part) != 0)
      continue;
    if (is_found)
      report_error("%s and %s differ only in letter case; spell the one that is meant exactly",
                   path, entry->d_name);
    is_found = true;
    memcpy(part, entry->d_name, strlen(part) + 1);
  }
  closedir(folder);
}

const char *resolve_windows_path(const char *path)
{
  if (access(path, F_OK) == 0)
    return path;
  if (isalpha((unsigned char)path[0]) && path[1] == ':')
    report_error("%s has a drive letter; make it relative to the project's folder", path);
  char *result = copy_text(path);
  for (char *part = result; *part; part += strspn(part, "/")) {
    char *end = part + strcspn(part, "/"), separator = *end;
    *end = '\0';
    if (end != part && access(result, F_OK) != 0)
      respell(result, part);
    *end = separator;
    part = end;
  }
  return result;
}

const char *resolve_windows_folder(const char *path)
{
  const char *slash = strrchr(path, '/');
  if (!slash)
    return path;
  const char *folder = copy_span((struct ccrh_span){path, slash - path + 1});
  return format_text("%s%s", resolve_windows_path(folder), slash + 1);
}
