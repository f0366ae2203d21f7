/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/command.h"

#include "base/report.h"
#include "link/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

void add_words(word_list *command, const char *const *words)
{
  for (; *words; words++)
    APPEND(*command, *words);
}

void add_list(word_list *command, const word_list *words)
{
  for (EACH(word, *words))
    APPEND(*command, *word);
}

const char *as_operand(const char *path)
{
  /* To ld, = and $SYSROOT stand for the sysroot. */
  return *path && strchr("-@=$", *path) ? format_text("./%s", path) : path;
}

word_list compiler_command(const struct link_options *options)
{
  word_list command = {0};
  add_list(&command, &options->compiler);
  add_list(&command, &options->compiler_flags);
  return command;
}

/* DESCRIPTOR goes to the file LOG, if there is one. */
static bool run(const struct link_options *options, word_list command, int descriptor,
                const char *log)
{
  if (options->verbose)
    for (EACH(word, command))
      fprintf(stderr, "%s%c", *word, word + 1 == command.items + command.count ? '\n' : ' ');
  APPEND(command, NULL);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (log)
    posix_spawn_file_actions_addopen(&actions, descriptor, log, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child;
  int status;
  int problem =
      posix_spawnp(&child, command.items[0], &actions, NULL, (char *const *)command.items, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (problem || waitpid(child, &status, 0) < 0)
    report_fatal("cannot run %s: %s; --cc names the compiler", command.items[0],
                 strerror(problem ? problem : errno));
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool run_command(const struct link_options *options, word_list command, const char *log)
{
  return run(options, command, STDERR_FILENO, log);
}

word_list binutil_command(const struct link_options *options, const char *name)
{
  word_list question = compiler_command(options), command = {0};
  APPEND(question, format_text("-print-prog-name=%s", name));
  const char *log = temporary_file(name);
  char path[PATH_MAX];
  FILE *answer = run(options, question, STDOUT_FILENO, log) ? fopen(log, "r") : NULL;
  if (!answer || !fgets(path, sizeof path, answer))
    report_fatal("%s does not say where its %s is", options->compiler.items[0], name);
  fclose(answer);
  APPEND(command, copy_span((struct ccrh_span){path, strcspn(path, "\n")}));
  return command;
}
