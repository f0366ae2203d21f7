/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/temporary_files.h"

#include "base/c_string.h"
#include "base/memory.h"
#include "base/report.h"
#include "host/console.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A list, so that a signal handler finds it whole at any moment. The newest comes first, so a
   folder is empty by its turn. */
struct unfinished_file {
  struct unfinished_file *next;
  const char *path;
  bool is_output;
  volatile sig_atomic_t is_finished;
};

static struct unfinished_file *volatile unfinished_files;

static void remove_unfinished_files(void)
{
  for (const struct unfinished_file *file = unfinished_files; file; file = file->next)
    if (!file->is_finished && unlink(file->path) != 0)
      rmdir(file->path);
}

static void on_signal(int number)
{
  remove_unfinished_files();
  signal(number, SIG_DFL);
  raise(number);
}

static void remove_at_exit(const char *path, bool is_output)
{
  static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
  if (!unfinished_files) {
    atexit(remove_unfinished_files);
    for (size_t i = 0; i < CCRH_COUNT(signals); i++)
      if (signal(signals[i], on_signal) == SIG_IGN)
        signal(signals[i], SIG_IGN);
  }
  struct unfinished_file *file = allocate(sizeof *file);
  *file = (struct unfinished_file){unfinished_files, path, is_output, false};
  unfinished_files = file;
}

void add_unfinished_output(const char *path)
{
  remove_at_exit(path, true);
}

bool is_removed_at_exit(const char *path)
{
  for (const struct unfinished_file *file = unfinished_files; file; file = file->next)
    if (same_text(file->path, path))
      return true;
  return false;
}

static void finish_outputs(bool keeps)
{
  for (struct unfinished_file *file = unfinished_files; file; file = file->next) {
    if (file->is_output && !file->is_finished && !keeps)
      unlink(file->path);
    file->is_finished |= file->is_output;
  }
}

void keep_outputs(void)
{
  finish_outputs(true);
}

void drop_outputs(void)
{
  finish_outputs(false);
}

const char *temporary_path(const char *path)
{
  remove_at_exit(path, false);
  return path;
}

const char *temporary_file(const char *name)
{
  static char *folder;
  if (!folder) {
    const char *parent = getenv("TMPDIR");
    folder = format_text("%s/%s.XXXXXX", parent && *parent ? parent : "/tmp", tool_name());
    if (!mkdtemp(folder))
      report_fatal("cannot create %s: %s", folder, strerror(errno));
    remove_at_exit(folder, false);
  }
  return temporary_path(format_text("%s/%s", folder, name));
}
