/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/library/archive.h"

#include "base/report.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "object/elf_writer.h"

static void refuse_mixture(const module_list *modules)
{
  for (EACH(module, *modules))
    if (!module->object->vendor != !modules->items[0].object->vendor)
      report_fatal("only one of %s and %s was made by CC-RH, and a library cannot hold both kinds; "
                   "make one of each",
                   modules->items[0].object->name, module->object->name);
}

static void run_binutil(const struct link_options *options, word_list command, const char *path)
{
  APPEND(command, as_operand(path));
  if (!run_command(&options->toolchain, command, NULL))
    report_fatal("%s failed", command.items[0]);
}

void write_archive(const struct link_options *options, const module_list *modules, const char *path)
{
  refuse_mixture(modules);
  archive_member_list members = {0};
  bool has_lto_code = false;
  for (EACH(module, *modules)) {
    APPEND(members, (struct archive_member){module->file_name, module->bytes, module->object});
    has_lto_code |= module->object->has_lto_code;
  }
  write_whole_file(path, archive_of(&members));

  if (options->library.strips && modules->count) {
    if (modules->items[0].object->vendor || has_lto_code)
      report_fatal("-strip cannot change CC-RH's objects or LTO objects");
    word_list command = binutil_command(&options->toolchain, "objcopy");
    ADD_WORDS(&command, "--strip-debug", "-D");
    run_binutil(options, command, path);
  }
  /* Only the compiler's own plugin knows the symbols of an LTO object. */
  if (has_lto_code) {
    word_list command = binutil_command(&options->toolchain, "ar");
    ADD_WORDS(&command, "sD", "--plugin",
              binutil_command(&options->toolchain, "liblto_plugin.so").items[0]);
    run_binutil(options, command, path);
  }
}
