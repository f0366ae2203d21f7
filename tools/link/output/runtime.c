/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/runtime.h"

#include "base/report.h"
#include "host/installation.h"
#include "host/temporary_files.h"

/* The runtime is assembly, which no compiler flag or plugin can disturb. */
const char *assemble_runtime(const struct toolchain *toolchain, const char *name)
{
  const char *object = temporary_file(format_text("ccrh-%s.o", name));
  word_list command = compiler_command(toolchain);
  ADD_WORDS(&command, "-x", "assembler", "-c", format_text("%s/%s.s", runtime_folder(), name), "-o",
            object);
  if (!run_command(toolchain, command, NULL))
    report_fatal("%s cannot assemble the runtime; --cc needs an RH850 GCC with -mv850e3v5",
                 toolchain->compiler.items[0]);
  return object;
}

const char *build_runtime_library(const struct toolchain *toolchain)
{
  const char *library = temporary_file("libccrh-runtime.a");
  word_list command = binutil_command(toolchain, "ar");
  ADD_WORDS(&command, "rcs", library, assemble_runtime(toolchain, "initsct"),
            assemble_runtime(toolchain, "sbrk"));
  if (!run_command(toolchain, command, NULL))
    report_fatal("%s failed", command.items[0]);
  return library;
}
