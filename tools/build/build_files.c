/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/build_files.h"

#include "base/report.h"
#include "host/files.h"
#include "host/output_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void make_folder(const char *path)
{
  struct stat status;
  if (!*path || (stat(path, &status) == 0 && S_ISDIR(status.st_mode)))
    return;
  make_folder(folder_part(path));
  if (mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0)
    report_fatal("cannot make the folder %s: %s", path, strerror(errno));
}

void start_file(struct new_file *file)
{
  if (!(file->out = open_memstream(&file->text, &file->size)))
    report_fatal("out of memory");
}

void finish_file(struct new_file *file, const struct plan *plan, const char *name)
{
  const char *path = join_path(plan->out, name);
  close_file(file->out, path);
  struct ccrh_span old;
  if (!read_whole_file(path, file->size, &old) || !ccrh_span_is(old, file->text)) {
    make_folder(folder_part(path));
    write_whole_file(path, (struct ccrh_span){file->text, file->size});
  }
  free(file->text);
}

void write_subcommand_files(const struct plan *plan)
{
  for (EACH(link, plan->links)) {
    struct new_file file;
    start_file(&file);
    for (EACH(line, link->lines))
      fprintf(file.out, "%s\n", *line);
    finish_file(&file, plan, link->subcommand_file);
  }
}
