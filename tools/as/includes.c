/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "as/includes.h"

#include "base/report.h"
#include "base/table.h"
#include "base/windows_path.h"
#include "host/files.h"

#include <errno.h>
#include <string.h>

enum { MOST_MIB = 64 };

static bool read_once(struct includes *includes, const char *path, struct ccrh_source *file)
{
  struct ccrh_source *known = table_get(includes->files, path);
  if (!known) {
    known = allocate(sizeof *known);
    known->name = path;
    if (!read_whole_file(path, (size_t)MOST_MIB << 20, &known->text))
      return false;
    table_put(includes->files, path, known);
    APPEND(includes->paths, path);
  }
  *file = *known;
  return true;
}

static const char *read_failure(void)
{
  return errno == EFBIG ? "it is past the limit of 64 MiB" : strerror(errno);
}

bool read_source(struct includes *includes, struct ccrh_source *file)
{
  includes->files = allocate(sizeof *includes->files);
  return read_once(includes, includes->source, file) ||
         report_error("cannot read %s: %s", includes->source, read_failure());
}

bool read_include(void *context, struct ccrh_span name, const char *includer,
                  struct ccrh_source *file, struct ccrh_problem *problem)
{
  struct includes *includes = context;
  word_list folders = {0};
  const char *relative = copy_span(name);
  int drive = ccrh_drive_of(relative);
  if (drive >= 0) {
    APPEND(folders, format_text("/mnt/%c", 'a' + drive));
    relative += strlen("C:/");
  } else if (*relative == '/') {
    APPEND(folders, "");
  } else {
    add_list(&folders, includes->folders);
    ADD_WORDS(&folders, folder_part(includes->source), "", folder_part(includer));
  }
  for (EACH(folder, folders)) {
    char *spelling = copy_text(relative), rivals[2][CCRH_PATH_SIZE];
    enum ccrh_lookup result = ccrh_respell_include(*folder, spelling, rivals);
    if (result == CCRH_AMBIGUOUS)
      return ccrh_complain(problem, "%qs fits both %qs and %qs; spell one of them exactly", name,
                           rivals[0], rivals[1]);
    if (result == CCRH_FOUND)
      return read_once(includes, join_path(*folder, spelling), file) ||
             ccrh_complain(problem, "cannot read %qs: %s", name, read_failure(), NULL);
  }
  return ccrh_complain(problem, "cannot find %qs; %<-I%> names a folder to look in", name, NULL,
                       NULL);
}
