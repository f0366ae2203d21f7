/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/windows_path.h"

#include <dirent.h>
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

int ccrh_drive_number(char letter)
{
  if (letter >= 'a' && letter <= 'z')
    return letter - 'a';
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' : -1;
}

int ccrh_drive_of(const char *name)
{
  bool is_rooted = name[0] && name[1] == ':' && (name[2] == '/' || name[2] == '\\');
  return is_rooted ? ccrh_drive_number(name[0]) : -1;
}

static bool is_file(const char *path)
{
  struct stat status;
  return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

void ccrh_try_spellings(char *path, size_t start, ccrh_spelling_visitor *visit, void *context)
{
  size_t length = strcspn(path + start, "/");
  char first = path[start];
  path[start] = '\0';
  DIR *folder = opendir(start ? path : ".");
  path[start] = first;
  if (!folder)
    return;
  for (const struct dirent *entry; (entry = readdir(folder));)
    if (strncasecmp(entry->d_name, path + start, length) == 0 && !entry->d_name[length]) {
      memcpy(path + start, entry->d_name, length);
      if (!visit(path, start + length, context))
        break;
    }
  closedir(folder);
}

/* Tries each spelling of each part of PATH from START on, until two whole paths are files. */
static bool search_from(char *path, size_t start, void *context)
{
  struct search *search = context;
  start += strspn(path + start, "/");
  if (!path[start] && is_file(path))
    memcpy(search->found[search->count++], path, strlen(path) + 1);
  else if (path[start] && search->folders++ < MOST_FOLDERS)
    ccrh_try_spellings(path, start, search_from, search);
  return search->count < 2;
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

  search_from(search.path, start, &search);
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
