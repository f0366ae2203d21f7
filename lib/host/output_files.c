/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/output_files.h"

#include "base/report.h"
#include "host/response_file.h"
#include "host/temporary_files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_same_file(const struct stat *file, const char *path)
{
  struct stat other;
  return stat(path, &other) == 0 && other.st_dev == file->st_dev && other.st_ino == file->st_ino;
}

static bool is_input(const struct stat *file, const input_file_list *inputs)
{
  for (EACH(input, *inputs))
    if (is_same_file(file, input->path))
      return true;
  for (EACH(path, *response_files_read()))
    if (is_same_file(file, *path))
      return true;
  return false;
}

bool is_among_inputs(const char *path, const input_file_list *inputs)
{
  struct stat status;
  return stat(path, &status) == 0 && is_input(&status, inputs);
}

bool remove_old_output(const char *path, const input_file_list *inputs)
{
  if (is_removed_at_exit(path))
    return report_error("%s is named for two outputs", path);
  struct stat status;
  if (lstat(path, &status) != 0)
    return true;
  if (!S_ISREG(status.st_mode))
    return report_error("the output %s is not an ordinary file", path);
  if (is_input(&status, inputs))
    return report_error("the output %s is also an input", path);
  /* Another run may have just removed it. */
  return unlink(path) == 0 || errno == ENOENT ||
         report_error("cannot remove the old %s: %s", path, strerror(errno));
}

void claim_output(const char *path, const input_file_list *inputs)
{
  if (remove_old_output(path, inputs))
    add_unfinished_output(path);
}

FILE *create_file(const char *path)
{
  FILE *file = fopen(path, "w");
  if (!file)
    report_fatal("cannot write %s: %s", path, strerror(errno));
  return file;
}

void close_file(FILE *file, const char *path)
{
  bool has_failed = ferror(file);
  if (fclose(file) != 0 || has_failed)
    report_fatal("cannot write %s: %s", path, strerror(errno));
}

void write_whole_file(const char *path, struct ccrh_span contents)
{
  FILE *out = create_file(path);
  fwrite(contents.start, 1, contents.length, out);
  close_file(out, path);
}
