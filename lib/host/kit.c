/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/kit.h"

#include "base/report.h"
#include "host/command.h"
#include "host/files.h"
#include "host/installation.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_COMPILER_FILE = 1 << 16 };

/* The first line is GCC's path, which may be relative to the kit. The rest holds its flags. */
static word_list read_compiler(const char *folder)
{
  const char *path = join_path(folder, "compiler");
  struct ccrh_span contents;
  if (!read_whole_file(path, LONGEST_COMPILER_FILE, &contents))
    report_fatal("cannot read %s, which names the GCC for the RH850: %s; run 'make print-ccrh' or "
                 "'make install' with that GCC as TARGET_CC",
                 path, strerror(errno));
  const char *gcc = join_path(folder, copy_span(ccrh_span_trim(ccrh_span_cut(&contents, '\n'))));
  if (access(gcc, X_OK) != 0)
    report_fatal("cannot run %s, the GCC that %s names: %s", gcc, path, strerror(errno));
  word_list command = {0}, flags = split_command(contents.start ? contents.start : "");
  APPEND(command, gcc);
  add_list(&command, &flags);
  return command;
}

const struct kit *find_kit(void)
{
  static struct kit kit;
  if (kit.folder)
    return &kit;
  kit.folder = folder_part(program_folder());
  const char *prefix = folder_part(folder_part(folder_part(kit.folder)));
  kit.compiler = read_compiler(kit.folder);
  kit.plugin = join_path(kit.folder, "plugin/ccrh.so");
  kit.intrinsics = join_path(prefix, "include/ccrh-gcc");
  kit.assembler = join_path(prefix, "bin/ccrh-as");
  kit.linker = join_path(prefix, "bin/ccrh-link");
  kit.asrh = join_path(kit.folder, "bin/asrh");
  kit.rlink = join_path(kit.folder, "bin/rlink");
  return &kit;
}

void become_tool(const char *tool, const word_list *arguments)
{
  word_list command = {0};
  ADD_WORDS(&command, tool, format_text("--cc=%s -mv850e3v5", join_command(&find_kit()->compiler)));
  add_list(&command, arguments);
  APPEND(command, NULL);
  execv(tool, (char *const *)command.items);
  report_fatal("cannot run %s: %s", tool, strerror(errno));
}
