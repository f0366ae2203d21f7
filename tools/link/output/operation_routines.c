/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/operation_routines.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/scanner.h"
#include "link/output/runtime.h"

#include <string.h>

#define PREFIX "__COM_"

static bool is_comparison(const char *operation)
{
  return (*operation == 'f' || *operation == 'd') &&
         ccrh_find_choice(ccrh_span_of(operation + 1), "gt|ge|eq|ne|lt|le|unord") >= 0;
}

void add_operation_routines(word_list *command, const struct toolchain *toolchain,
                            const struct program *program)
{
  struct toolchain assembler = {compiler_command(toolchain), toolchain->verbose};
  const struct symbol *comparison = NULL;
  for (EACH(symbol, program->symbols)) {
    if (!symbol->is_needed || symbol->definition || !starts_with(symbol->name, PREFIX))
      continue;
    const char *operation = symbol->name + strlen(PREFIX);
    if (operation[strspn(operation, "abcdefghijklmnopqrstuvwxyz0123456789_")])
      continue;
    APPEND(assembler.compiler, format_text("-Wa,--defsym,.Lwants_%s=1", operation));
    if (symbol->user && is_comparison(operation))
      comparison = symbol;
  }
  if (comparison)
    report_warning("%s calls %s, whose result CC-RH's manual does not describe; here it is 1 for "
                   "true and 0 for false, so test that code's floating-point comparisons",
                   comparison->user->file->name, comparison->name);
  if (assembler.compiler.count > toolchain->compiler.count)
    APPEND(*command, assemble_runtime(&assembler, "operations"));
}
