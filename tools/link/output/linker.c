/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the script, runs the compiler on it, and reads the image back to check it. ld's own checks
   are turned off where ccrh-link's name the cause better. */
#include "link/output/linker.h"

#include "base/report.h"
#include "host/console.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/checks/image_checks.h"
#include "link/checks/library_bases.h"
#include "link/checks/object_checks.h"
#include "link/checks/warnings.h"
#include "link/output/c_library.h"
#include "link/output/input_arguments.h"
#include "link/output/operation_routines.h"
#include "link/output/runtime.h"
#include "link/output/vendor_copies.h"
#include "link/script/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static word_list link_command(const struct layout *layout, const char *script)
{
  const struct link_options *options = layout->options;
  word_list command = compiler_command(&options->toolchain);
  /* -n keeps the ELF headers out of memory. Overlaps get a better message from check_image. */
  ADD_WORDS(&command, "-nostartfiles", "-fno-lto", "-Wl,-n,--no-check-sections", "-T", script);
  choose_c_library(&command, layout);
  for (EACH(flag, options->linker_flags))
    ADD_WORDS(&command, "-Xlinker", *flag);
  for (EACH(folder, options->library_folders))
    ADD_WORDS(&command, "-L", *folder);
  if (options->startup)
    APPEND(command, assemble_runtime(&options->toolchain, "startup"));
  add_objects(&command, layout->program);
  APPEND(command, "-Wl,--start-group");
  add_archives(&command, layout->program);
  add_operation_routines(&command, &options->toolchain, layout->program);
  APPEND(command, build_runtime_library(&options->toolchain));
  for (EACH(name, layout->program->system_libraries))
    ADD_WORDS(&command, "-l", *name);
  if (!options->no_default_libraries)
    ADD_WORDS(&command, "-lm", "-lc", "-lgcc");
  APPEND(command, "-Wl,--end-group");
  return command;
}

static const struct elf_file *read_checked_image(const struct layout *layout, const char *path)
{
  elf_file_list files = {0};
  if (!read_elf_files(path, &files))
    return NULL;
  check_image(layout, files.items[0]);
  check_image_notes(files.items[0]);
  check_library_bases(layout->program, files.items[0]);
  return files.items[0];
}

/* ld's complaint is often the mere symptom of a layout that is wrong. So force an image out of it,
   in which the checks can find the cause. */
static void explain_failure(const struct layout *layout, word_list command)
{
  const char *forced = temporary_file("forced.abs");
  ADD_WORDS(&command, "-Wl,--noinhibit-exec", "-o", forced);
  run_command(&layout->options->toolchain, command, temporary_file("forced.log"));
  if (access(forced, F_OK) == 0)
    read_checked_image(layout, forced);
}

/* For a relocation that it cannot apply, such as a branch to an odd address, ld's V850 back end
   only warns. --fatal-warnings would also stop at harmless ones, and at --print-gc-sections. */
static bool run_linker(const struct link_options *options, word_list command)
{
  const char *log = temporary_file("link.log");
  setenv("LANGUAGE", "C", 1);
  bool is_sound = run_command(&options->toolchain, command, log);
  FILE *messages = fopen(log, "r");
  if (!messages)
    report_fatal("cannot read %s: %s", log, strerror(errno));
  char *line = NULL;
  for (size_t size = 0; getline(&line, &size, messages) > 0;) {
    put_with_users_names(line, stderr);
    if (strstr(line, "internal error: ") || strstr(line, "could not locate special linker symbol"))
      is_sound = false;
  }
  free(line);
  fclose(messages);
  return is_sound;
}

const struct elf_file *link_image(const struct layout *layout, const char *path, const char *map)
{
  const char *script = temporary_file("script.ld");
  FILE *out = create_file(script);
  write_script(out, layout, false);
  close_file(out, script);
  stop_after_errors();

  word_list common = link_command(layout, script), command = {0};
  add_list(&command, &common);
  if (map)
    ADD_WORDS(&command, "-Xlinker", format_text("-Map=%s", map));
  ADD_WORDS(&command, "-o", as_operand(path));
  bool is_linked = run_linker(layout->options, command);
  if (map)
    restore_users_names(map);
  if (!is_linked) {
    explain_failure(layout, common);
    report_fatal("the link failed");
  }
  const struct elf_file *image = read_checked_image(layout, path);
  if (image)
    warn_of_image(layout, image);
  stop_after_errors();
  return image;
}

const struct elf_file *link_with_relocations(const struct layout *layout)
{
  const char *path = temporary_file("relocations.abs");
  word_list command = link_command(layout, temporary_file("script.ld"));
  ADD_WORDS(&command, "-Wl,--emit-relocs", "-o", path);
  elf_file_list files = {0};
  if (!run_command(&layout->options->toolchain, command, temporary_file("relocations.log")) ||
      !read_whole_elf_files(path, &files))
    report_fatal("the second link, for the references in the map, failed");
  return files.items[0];
}
