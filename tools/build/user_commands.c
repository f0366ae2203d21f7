/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/user_commands.h"

#include "base/report.h"
#include "build/paths.h"
#include "build/placeholders.h"
#include "host/command.h"
#include "host/console.h"
#include "host/files.h"

void list_user_commands(const project_list *projects)
{
  for (EACH(project, *projects))
    for (EACH(command, (*project)->commands))
      report_note("not run without --run-commands, from %s of %s: %s", command->setting,
                  (*project)->name, command->text);
}

void run_user_commands(const struct reading *reading, const project_list *projects, const char *out,
                       bool before)
{
  for (EACH(project, *projects))
    for (EACH(command, (*project)->commands)) {
      if (command->is_before != before)
        continue;
      /* A command finds the outputs through %BuildModeName%. */
      struct project moved = **project;
      moved.mode = relative_path(moved.folder,
                                 project == projects->items ? out : join_path(out, moved.name));
      const char *text = expand_placeholders(reading, &moved, command->text);
      stop_after_errors();
      word_list shell = {0};
      ADD_WORDS(&shell, "sh", "-c", "cd -- \"$1\" && eval \"$2\"", "sh", moved.folder, text);
      report_note("running %s", text);
      if (!run_command(&(struct toolchain){0}, shell, NULL))
        report_fatal("the command of %s failed: %s", command->setting, text);
    }
}
