/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/files.h"

#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool read_whole_file(const char *path, size_t limit, struct ccrh_span *contents)
{
  struct stat status;
  if (stat(path, &status) != 0)
    return false;
  size_t size = (size_t)status.st_size;
  errno = S_ISDIR(status.st_mode) ? EISDIR : !S_ISREG(status.st_mode) ? ESPIPE : EFBIG;
  FILE *file = S_ISREG(status.st_mode) && size <= limit ? fopen(path, "rb") : NULL;
  if (!file)
    return false;
  char *bytes = allocate(size + 1);
  *contents = (struct ccrh_span){bytes, fread(bytes, 1, size, file)};
  bool has_failed = ferror(file);
  return fclose(file) == 0 && !has_failed;
}

const char *folder_part(const char *path)
{
  const char *slash = strrchr(path, '/');
  return copy_span((struct ccrh_span){path, !slash          ? 0
                                            : slash == path ? 1
                                                            : (size_t)(slash - path)});
}

const char *last_part(const char *path)
{
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *stem_part(const char *path)
{
  const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
  const char *dot = strrchr(name, '.');
  return dot && dot > name ? copy_span((struct ccrh_span){name, (size_t)(dot - name)}) : name;
}

const char *join_path(const char *folder, const char *name)
{
  if (!*folder || *name == '/')
    return name;
  return format_text("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

const char *with_extension(const char *path, const char *extension)
{
  const char *slash = strrchr(path, '/'), *dot = strrchr(slash ? slash : path, '.');
  return format_text("%.*s%s", (int)(dot ? (size_t)(dot - path) : strlen(path)), path, extension);
}
