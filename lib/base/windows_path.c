/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/windows_path.h"

#include <dirent.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* Links that lead back to their own folder could otherwise be followed in countless ways. */
enum { MOST_FOLDERS = 256 };

struct search {
  char path[CCRH_PATH_SIZE];
  char found[2][CCRH_PATH_SIZE];
  unsigned count, folders;
};

static bool is_file(const char *path)
{
  struct stat status;
  return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

/* Tries each spelling on disk of the component of the path that starts at START. */
static void search_from(struct search *search, size_t start)
{
  char *path = search->path;
  start += strspn(path + start, "/");
  size_t length = strcspn(path + start, "/");
  if (!length) {
    if (is_file(path))
      memcpy(search->found[search->count++], path, strlen(path) + 1);
    return;
  }
  char first = path[start];
  path[start] = '\0';
  DIR *folder = search->folders++ < MOST_FOLDERS ? opendir(start ? path : ".") : NULL;
  path[start] = first;
  if (!folder)
    return;
  for (const struct dirent *entry; search->count < 2 && (entry = readdir(folder));)
    if (strncasecmp(entry->d_name, path + start, length) == 0 && !entry->d_name[length]) {
      memcpy(path + start, entry->d_name, length);
      search_from(search, start + length);
    }
  closedir(folder);
}

enum ccrh_lookup ccrh_respell_include(const char *folder, char *name,
                                      char rivals[2][CCRH_PATH_SIZE])
{
  for (char *slash = name; (slash = strchr(slash, '\\'));)
    *slash = '/';
  struct search search;
  search.count = search.folders = 0;
  bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
  size_t start = strlen(folder) + needs_slash;
  if (snprintf(search.path, CCRH_PATH_SIZE, "%s%s%s", folder, needs_slash ? "/" : "", name) >=
      CCRH_PATH_SIZE)
    return CCRH_ABSENT;
  if (is_file(search.path))
    return CCRH_FOUND;

  search_from(&search, start);
  if (search.count == 0)
    return CCRH_ABSENT;
  if (search.count == 1) {
    memcpy(name, search.found[0] + start, strlen(name) + 1);
    return CCRH_FOUND;
  }
  bool is_sorted = strcmp(search.found[0], search.found[1]) < 0;
  memcpy(rivals[0], search.found[!is_sorted], CCRH_PATH_SIZE);
  memcpy(rivals[1], search.found[is_sorted], CCRH_PATH_SIZE);
  return CCRH_AMBIGUOUS;
}
