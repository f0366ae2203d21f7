/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/command.h"

#include "base/report.h"
#include "host/files.h"
#include "host/temporary_files.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

word_list split_command(const char *command)
{
  word_list words = {0};
  char *end = allocate(strlen(command) + 1), quote = 0;
  bool is_in_word = false;
  for (; *command; command++) {
    if (!quote && isspace((unsigned char)*command)) {
      end += is_in_word;
      is_in_word = false;
      continue;
    }
    if (!is_in_word)
      APPEND(words, end);
    is_in_word = true;
    if (quote ? *command == quote : *command == '"' || *command == '\'')
      quote = quote ? 0 : *command;
    else
      *end++ = *command;
  }
  if (quote)
    report_error("--cc: a quote is not closed");
  return words;
}

const char *join_command(const word_list *words)
{
  const char *command = "";
  for (EACH(word, *words)) {
    const char *separator = *command ? " " : "";
    for (struct ccrh_span rest = ccrh_span_of(*word); rest.start; separator = "\"'\"")
      command = format_text("%s%s'%s'", command, separator, copy_span(ccrh_span_cut(&rest, '\'')));
  }
  return command;
}

const char *as_operand(const char *path)
{
  /* To ld, = and $SYSROOT stand for the sysroot. */
  return *path && strchr("-@=$", *path) ? format_text("./%s", path) : path;
}

word_list compiler_command(const struct toolchain *toolchain)
{
  word_list command = {0};
  add_list(&command, &toolchain->compiler);
  return command;
}

/* DESCRIPTOR goes to the file LOG, if there is one. */
static bool run(const struct toolchain *toolchain, word_list command, int descriptor,
                const char *log)
{
  if (toolchain->verbose)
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
    report_fatal("cannot run %s: %s%s", command.items[0], strerror(problem ? problem : errno),
                 toolchain->compiler.count ? "; --cc names the compiler" : "");
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool run_command(const struct toolchain *toolchain, word_list command, const char *log)
{
  return run(toolchain, command, STDERR_FILENO, log);
}

static word_list printed_lines(const struct toolchain *toolchain, word_list command)
{
  static const char *answer;
  if (!answer)
    answer = temporary_file("answer");
  struct ccrh_span rest = {0};
  word_list lines = {0};
  if (run(toolchain, command, STDOUT_FILENO, answer) && read_whole_file(answer, INT_MAX, &rest))
    while (rest.start && rest.length)
      APPEND(lines, copy_span(ccrh_span_cut(&rest, '\n')));
  return lines;
}

word_list lines_printed_by(word_list command)
{
  return printed_lines(&(struct toolchain){0}, command);
}

word_list binutil_command(const struct toolchain *toolchain, const char *name)
{
  word_list question = compiler_command(toolchain), command = {0};
  APPEND(question, format_text("-print-prog-name=%s", name));
  word_list answer = printed_lines(toolchain, question);
  if (!answer.count)
    report_fatal("%s does not say where its %s is", toolchain->compiler.items[0], name);
  APPEND(command, answer.items[0]);
  return command;
}
