/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/linker.h"

#include "base/report.h"
#include "host/console.h"
#include "host/installation.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/image_checks.h"
#include "link/object_checks.h"
#include "link/offsets.h"
#include "link/script.h"
#include "link/warnings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void add_objects(word_list *command, const struct program *program)
{
  for (EACH(file, program->files))
    if (!file->is_archive)
      APPEND(*command, as_operand(file->path));
}

static void add_archives(word_list *command, const struct program *program)
{
  for (EACH(file, program->files))
    if (file->is_archive && file->is_whole)
      ADD_WORDS(command, "-Wl,--whole-archive", as_operand(file->path), "-Wl,--no-whole-archive");
    else if (file->is_archive)
      APPEND(*command, as_operand(file->path));
}

struct program compile_lto_objects(const struct link_options *options,
                                   const struct program *program, const word_list *roots)
{
  /* With no rule to go by, and --unique, ld keeps the pieces apart for --gc-sections. */
  const char *script = temporary_file("lto.ld"), *object = temporary_file("lto.o");
  FILE *out = create_file(script);
  fputs("SECTIONS { }\n", out);
  close_file(out, script);

  word_list command = compiler_command(&options->toolchain);
  ADD_WORDS(&command, "-r", "-nostdlib", "-flinker-output=nolto-rel", "-Wl,--unique", "-T", script,
            "-o", object);
  for (EACH(root, *roots))
    ADD_WORDS(&command, "-u", *root);
  add_objects(&command, program);
  APPEND(command, "-Wl,--start-group");
  add_archives(&command, program);
  APPEND(command, "-Wl,--end-group");
  if (!run_command(&options->toolchain, command, NULL))
    report_fatal("compiling the LTO objects failed; --cc needs the -fplugin options that they were "
                 "compiled with");

  struct program result = {.system_libraries = program->system_libraries};
  APPEND(result.files, (struct input_file){.path = object});
  for (EACH(file, program->files))
    if (file->is_archive && !file->is_whole && !file->has_lto_code)
      APPEND(result.files, *file);
  read_program(&result, roots);
  stop_after_errors();
  if (result.objects.items[0].file->has_only_lto_code)
    report_fatal("the LTO objects were not compiled; take -fno-lto and -fno-use-linker-plugin out "
                 "of --cc");
  return result;
}

/* The runtime is assembly, which no compiler flag or plugin can disturb. */
static const char *assemble(const struct link_options *options, const char *name)
{
  const char *object = temporary_file(format_text("ccrh-%s.o", name));
  word_list command = compiler_command(&options->toolchain);
  ADD_WORDS(&command, "-x", "assembler", "-c", format_text("%s/%s.s", runtime_folder(), name), "-o",
            object);
  if (!run_command(&options->toolchain, command, NULL))
    report_fatal("%s cannot assemble the runtime; --cc needs an RH850 GCC with -mv850e3v5",
                 options->compiler.items[0]);
  return object;
}

/* An archive, so that only what the program uses takes memory. */
static const char *build_runtime_library(const struct link_options *options)
{
  const char *library = temporary_file("libccrh-runtime.a");
  word_list command = binutil_command(&options->toolchain, "ar");
  ADD_WORDS(&command, "rcs", library, assemble(options, "initsct"), assemble(options, "sbrk"));
  if (!run_command(&options->toolchain, command, NULL))
    report_fatal("%s failed", command.items[0]);
  return library;
}

static word_list link_command(const struct layout *layout, const char *script)
{
  const struct link_options *options = layout->options;
  word_list command = compiler_command(&options->toolchain);
  /* -n keeps the ELF headers out of memory. Overlaps get a better message from check_image. */
  ADD_WORDS(&command, "-nostartfiles", "-fno-lto", "-Wl,-n,--no-check-sections", "-T", script);
  /* newlib's own knows no end of the heap. */
  if (!is_defined(layout->program, "__sbrk"))
    APPEND(command, "-Wl,--wrap=_sbrk");
  for (EACH(flag, options->linker_flags))
    ADD_WORDS(&command, "-Xlinker", *flag);
  for (EACH(folder, options->library_folders))
    ADD_WORDS(&command, "-L", *folder);
  if (options->startup)
    APPEND(command, assemble(options, "startup"));
  add_objects(&command, layout->program);
  APPEND(command, "-Wl,--start-group");
  add_archives(&command, layout->program);
  APPEND(command, build_runtime_library(options));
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

/* ld's complaint is often the mere symptom of a layout that is wrong, so force an image out of it.
 */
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
    fputs(line, stderr);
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
  if (!run_linker(layout->options, command)) {
    explain_failure(layout, common);
    report_fatal("the link failed");
  }
  const struct elf_file *image = read_checked_image(layout, path);
  if (image)
    warn_of_image(layout, image);
  stop_after_errors();
  return image;
}

void convert_image(const struct link_options *options, const char *image, enum form form,
                   const char *output)
{
  word_list command = binutil_command(&options->toolchain, "objcopy");
  if (form_names[form].objcopy)
    ADD_WORDS(&command, "-O", form_names[form].objcopy);
  ADD_WORDS(&command, as_operand(image), as_operand(output));
  if (!run_command(&options->toolchain, command, NULL))
    report_fatal("%s could not write %s", command.items[0], output);
}
