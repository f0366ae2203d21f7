/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/files.h"

#include "base/report.h"
#include "base/words.h"
#include "link/paths.h"
#include "link/script_text.h"

#include <ar.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A list, so that a signal handler finds it whole at any moment. The newest comes first. */
struct doomed_file {
  const struct doomed_file *next;
  const char *path;
  bool is_output;
};

static const struct doomed_file *volatile doomed_files;
static volatile sig_atomic_t outputs_are_kept;
static input_file_list subcommand_files;

static void remove_doomed_files(void)
{
  for (const struct doomed_file *file = doomed_files; file; file = file->next)
    if (!(file->is_output && outputs_are_kept) && unlink(file->path) != 0)
      rmdir(file->path);
}

static void on_signal(int number)
{
  remove_doomed_files();
  signal(number, SIG_DFL);
  raise(number);
}

static void doom(const char *path, bool is_output)
{
  static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
  if (!doomed_files) {
    atexit(remove_doomed_files);
    for (size_t i = 0; i < CCRH_COUNT(signals); i++)
      if (signal(signals[i], on_signal) == SIG_IGN)
        signal(signals[i], SIG_IGN);
  }
  struct doomed_file *file = allocate(sizeof *file);
  *file = (struct doomed_file){doomed_files, path, is_output};
  doomed_files = file;
}

struct ccrh_span read_subcommand_file(const char *path)
{
  path = resolve_windows_path(path);
  APPEND(subcommand_files, (struct input_file){.path = path});
  static char buffer[(LARGEST_SUBCOMMAND_MIB << 20) + 1];
  static size_t total;
  FILE *file = fopen(path, "rb");
  struct ccrh_span contents = {buffer, file ? fread(buffer, 1, sizeof buffer, file) : 0};
  total += contents.length;
  if (!file || ferror(file)) {
    report_error("cannot read %s: %s", path, strerror(errno));
    contents.length = 0;
  } else if (total >= sizeof buffer) {
    report_error("%s takes the subcommand files past %d MiB", path, LARGEST_SUBCOMMAND_MIB);
    contents.length = 0;
  }
  if (file)
    fclose(file);
  return contents;
}

static bool is_among(const struct stat *file, const input_file_list *inputs)
{
  struct stat other;
  for (EACH(input, *inputs))
    if (stat(input->path, &other) == 0 && other.st_dev == file->st_dev &&
        other.st_ino == file->st_ino)
      return true;
  return false;
}

bool remove_old_output(const char *path, const input_file_list *inputs)
{
  for (const struct doomed_file *file = doomed_files; file; file = file->next)
    if (same_text(file->path, path))
      return report_error("%s is named for two outputs", path);
  struct stat status;
  if (lstat(path, &status) != 0)
    return true;
  if (!S_ISREG(status.st_mode))
    return report_error("the output %s is not an ordinary file", path);
  if (is_among(&status, inputs) || is_among(&status, &subcommand_files))
    return report_error("the output %s is also an input", path);
  return unlink(path) == 0 || report_error("cannot remove the old %s: %s", path, strerror(errno));
}

void claim_output(const char *path, const input_file_list *inputs)
{
  if (remove_old_output(path, inputs))
    doom(path, true);
}

void claim_script(const char *path, const input_file_list *inputs)
{
  enum { ENOUGH_TO_TELL = 1 << 16 };
  char *text = allocate(ENOUGH_TO_TELL + 1);
  struct stat status;
  FILE *file = lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
  if (file) {
    text[fread(text, 1, ENOUGH_TO_TELL, file)] = '\0';
    fclose(file);
  }
  if (starts_with(text, ELFMAG) || starts_with(text, ARMAG) ||
      (strstr(text, "SECTIONS") && !strstr(text, SCRIPT_SIGNATURE)))
    report_error("%s would be overwritten, but ccrh-link did not write it; --script and --offsets "
                 "name an output",
                 path);
  else
    claim_output(path, inputs);
}

void keep_outputs(void)
{
  outputs_are_kept = true;
}

const char *temporary_path(const char *path)
{
  doom(path, false);
  return path;
}

const char *temporary_file(const char *name)
{
  static char *folder;
  if (!folder) {
    const char *parent = getenv("TMPDIR");
    folder = format_text("%s/ccrh-link.XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(folder))
      report_fatal("cannot create %s: %s", folder, strerror(errno));
    doom(folder, false);
  }
  return temporary_path(format_text("%s/%s", folder, name));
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

const char *runtime_folder(void)
{
  char path[PATH_MAX];
  if (!realpath("/proc/self/exe", path))
    report_fatal("cannot find where ccrh-link is installed: %s", strerror(errno));
  *strrchr(path, '/') = '\0';
  const char *folder = format_text("%s/../share/ccrh-gcc/runtime", path);
  if (!realpath(folder, path))
    report_fatal("cannot find the runtime in %s: %s", folder, strerror(errno));
  return copy_text(path);
}
