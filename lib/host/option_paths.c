/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/option_paths.h"

#include "base/memory.h"
#include "base/report.h"
#include "base/windows_path.h"

#include <ctype.h>
#include <iconv.h>
#include <string.h>
#include <unistd.h>

struct part {
  size_t start;
  const char *earlier_match; /* the whole path, or null */
};

static bool refuse_second_match(char *path, size_t end, void *context)
{
  struct part *part = context;
  if (part->earlier_match)
    report_error("%s and %s differ only in letter case; spell the one that is meant exactly",
                 part->earlier_match, path + part->start);
  part->earlier_match = copy_span((struct ccrh_span){path, end});
  return true;
}

const char *path_from_windows(const char *path)
{
  char *result = copy_text(path);
  for (char *slash = result; (slash = strchr(slash, '\\'));)
    *slash = '/';
  return result;
}

static void refuse_other_encoding(const char *path)
{
  char *shown = copy_text(path), *in = shown, *out = allocate(strlen(path) + 1);
  size_t in_left = strlen(path), out_left = in_left;
  iconv_t converter = iconv_open("UTF-8", "UTF-8");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (!in_left)
    return;
  for (char *letter = shown; *letter; letter++)
    if ((unsigned char)*letter > 0x7f)
      *letter = '?';
  report_error("cannot find %s, whose name is not UTF-8; if the file that names it is in "
               "Shift-JIS, convert that with 'iconv -f CP932 -t UTF-8'",
               shown);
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
    size_t start = (size_t)(part - result);
    if (end != part && access(result, F_OK) != 0)
      ccrh_try_spellings(result, start, refuse_second_match, &(struct part){start, NULL});
    *end = separator;
    part = end;
  }
  if (access(result, F_OK) != 0)
    refuse_other_encoding(result);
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
