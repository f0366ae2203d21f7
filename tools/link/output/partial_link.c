/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/partial_link.h"

#include "base/report.h"
#include "host/console.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/checks/object_checks.h"
#include "link/output/input_arguments.h"
#include "link/output/vendor_copies.h"

bool link_partially(const struct link_options *options, const struct program *program,
                    const word_list *roots, const char *path)
{
  /* With no rule to go by, and --unique, ld keeps the pieces apart for --gc-sections. */
  const char *script = temporary_file("partial.ld");
  write_whole_file(script, ccrh_span_of("SECTIONS { }\n"));

  word_list command = compiler_command(&options->toolchain);
  ADD_WORDS(&command, "-r", "-nostdlib", "-flinker-output=nolto-rel", "-Wl,--unique", "-T", script,
            "-o", as_operand(path));
  for (EACH(root, *roots))
    ADD_WORDS(&command, "-u", *root);
  add_searched_files(&command, program);
  return run_command(&options->toolchain, command, NULL);
}

void link_relocatable(const struct link_options *options, const input_file_list *files,
                      const char *path)
{
  struct program program = {.files = *files, .assumed_double_size = options->library_double_size};
  read_program(&program, &options->required_symbols);
  stop_after_errors();
  check_objects(&program);
  stop_after_errors();
  write_vendor_copies(&program);
  if (!link_partially(options, &program, &options->required_symbols, path))
    report_fatal("the link failed");
}
