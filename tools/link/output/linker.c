/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the script, runs the compiler on it, and reads the image back to check it. ld's own checks
   are turned off where ccrh-link's name the cause better. */
#include "link/output/linker.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/console.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/checks/graph_checks.h"
#include "link/checks/image_checks.h"
#include "link/checks/library_bases.h"
#include "link/checks/object_checks.h"
#include "link/checks/warnings.h"
#include "link/layout/output_sections.h"
#include "link/layout/section_order.h"
#include "link/output/c_library.h"
#include "link/output/input_arguments.h"
#include "link/output/members.h"
#include "link/output/operation_routines.h"
#include "link/output/runtime.h"
#include "link/output/vendor_copies.h"
#include "link/layout/spacing.h"
#include "ccrh/offset_symbol.h"
#include "link/script/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct layout lay_out(const struct link_options *options, const struct program *program)
{
  struct layout layout = {.options = options, .program = program};
  collect_sections(&layout);
  stop_after_errors();
  place_sections(&layout);
  stop_after_errors();
  return layout;
}

static word_list link_command(const struct layout *layout, const char *script)
{
  const struct link_options *options = layout->options;
  word_list command = compiler_command(&options->toolchain);
  /* -n keeps the ELF headers out of memory. Overlaps get a better message from check_image. */
  ADD_WORDS(&command, "-nostartfiles", "-fno-lto", "-Wl,-n,--no-check-sections", "-T", script);
  choose_c_library(&command, layout);
  if (layout->drops_unused)
    APPEND(command, "-Wl,--gc-sections");
  for (EACH(flag, options->linker_flags))
    ADD_WORDS(&command, "-Xlinker", *flag);
  for (EACH(folder, options->library_folders))
    ADD_WORDS(&command, "-L", *folder);
  if (options->startup)
    APPEND(command, assemble_runtime(&options->toolchain, "startup"));
  add_linked_files(&command, layout->program);
  APPEND(command, "-Wl,--start-group");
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

static word_list read_lines(const char *path)
{
  FILE *in = fopen(path, "r");
  if (!in)
    report_fatal("cannot read %s: %s", path, strerror(errno));
  word_list lines = {0};
  char *line = NULL;
  for (size_t size = 0; getline(&line, &size, in) > 0;)
    APPEND(lines, copy_text(line));
  free(line);
  fclose(in);
  return lines;
}

/* ld's V850 back end has two ways to say that an address is odd, and neither says so. */
static const char *in_plain_words(const char *line)
{
  static const char *const even_fields[] = {"R_V810_WLO_1 ", "R_V850_HWLO ", "R_V850_HWLO_1 ",
                                            "R_V850_LO16_S1 "};
  static const char TRUNCATED[] = "relocation truncated to fit: ";
  const char *found = strstr(line, "warning: internal error: dangerous relocation");
  if (found)
    return format_text("%.*serror: this jump or access cannot encode an odd or misaligned address; "
                       "align its target\n",
                       (int)(found - line), line);
  found = strstr(line, TRUNCATED);
  for (size_t i = 0; found && i < CCRH_COUNT(even_fields); i++)
    if (starts_with(found + strlen(TRUNCATED), even_fields[i]))
      return format_text("%.*serror: this jump or access cannot encode an odd address; align the "
                         "target of the relocation %s",
                         (int)(found - line), line,
                         found + strlen(TRUNCATED) + strlen(even_fields[i]));
  return line;
}

/* For a relocation that it cannot apply, such as a branch to an odd address, ld's V850 back end
   only warns. --fatal-warnings would also stop at harmless ones, and at --print-gc-sections. */
static bool pass_on(const word_list *messages)
{
  bool is_sound = true;
  for (EACH(line, *messages)) {
    put_with_users_names(in_plain_words(*line), stderr);
    if (strstr(*line, ": warning: ") && warning_severity(0) == CCRH_SEVERITY_ERROR)
      is_sound = false;
    if (strstr(*line, "internal error: ") ||
        strstr(*line, "could not locate special linker symbol"))
      is_sound = false;
  }
  return is_sound;
}

struct attempt {
  word_list command; /* without its outputs */
  word_list messages;
  bool has_succeeded;
};

static struct attempt try_link(const struct layout *layout, const char *path, const char *map)
{
  const char *script = temporary_file("script.ld"), *log = temporary_file("link.log");
  FILE *out = create_file(script);
  write_script(out, layout, false);
  close_file(out, script);
  stop_after_errors();

  struct attempt attempt = {.command = link_command(layout, script)};
  word_list command = {0};
  add_list(&command, &attempt.command);
  trace_idle_symbols(&command, layout->program);
  if (map)
    ADD_WORDS(&command, "-Xlinker", format_text("-Map=%s", map));
  ADD_WORDS(&command, "-o", as_operand(path));
  setenv("LANGUAGE", "C", 1);
  /* ld grows its heap in small steps and searches all of it, so large pages save it a fifth. */
  setenv("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608", 0);
  attempt.has_succeeded = run_command(&layout->options->toolchain, command, log);
  attempt.messages = read_lines(log);
  return attempt;
}

/* Statics with short addressing are global to ld, and so are their offsets. */
static void hide_local_names(const struct toolchain *toolchain, const char *path)
{
  word_list command = binutil_command(toolchain, "objcopy");
  const char *strip_statics = "--strip-symbol=*" CCRH_STATIC_INFIX "*";
  ADD_WORDS(&command, "--discard-all", "--wildcard", strip_statics, as_operand(path));
  if (!run_command(toolchain, command, NULL))
    report_fatal("%s could not take out the local names", command.items[0]);
}

const struct elf_file *link_image(struct layout *layout, struct program *program, const char *path,
                                  const char *map)
{
  const struct link_options *options = layout->options;
  struct attempt attempt;
  for (;;) {
    attempt = try_link(layout, path, map);
    word_list wanted = find_wanted_symbols(program, &attempt.messages);
    if (!wanted.count)
      break;
    load_late_members(options, program, &wanted);
    *layout = lay_out(options, program);
  }
  elf_file_list trial = {0};
  if (options->requests.guards_overrun && attempt.has_succeeded && read_elf_files(path, &trial)) {
    add_overrun_sections(layout, trial.items[0]);
    attempt = try_link(layout, path, map);
    find_wanted_symbols(program, &attempt.messages);
  }
  if (map)
    restore_users_names(map, options->runs.items[0].outputs.items[0].path);
  if (!pass_on(&attempt.messages) || !attempt.has_succeeded) {
    explain_failure(layout, attempt.command);
    report_fatal("the link failed");
  }
  const struct elf_file *image = read_checked_image(layout, path);
  if (image)
    warn_of_image(layout, image);
  stop_after_errors();
  check_call_graph(
      layout, options->checks.self_contained.count ? link_with_relocations(layout) : image, path);
  stop_after_errors();
  if (options->requests.hides_locals)
    hide_local_names(&options->toolchain, path);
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
    report_fatal("the second link, which finds the references, failed");
  return files.items[0];
}
