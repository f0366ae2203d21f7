/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "as/object.h"

#include "asm/unit.h"
#include "base/report.h"
#include "host/output_files.h"
#include "host/temporary_files.h"

#define AS_FLAGS "-mv850e3v5", "--no-pad-sections"

void write_translation(const struct as_options *options, const struct ccrh_assembly *assembly,
                       const char *path)
{
  FILE *file = create_file(path);
  if (options->translates_only)
    fprintf(file, "/* For the same sizes, give GNU as the options %s %s. */\n", AS_FLAGS);
  fprintf(file, "%s\t%s\n", assembly->text, ccrh_note_assembly(options->note));
  close_file(file, path);
}

static bool has_layout(const struct elf_file *object, const struct asm_unit *unit)
{
  for (EACH(section, object->sections)) {
    const struct asm_section *own = table_get(&unit->sections_by_name, section->name);
    if (own && own->size != section->size)
      return report_error("GNU as made section %s %llu bytes long, and not %u; it must be from "
                          "binutils 2.35 or later",
                          own->name, (unsigned long long)section->size, (unsigned)own->size);
  }
  return true;
}

const struct elf_file *make_object(const struct as_options *options,
                                   const struct ccrh_assembly *assembly, const char *path)
{
  static word_list assembler;
  if (!assembler.count)
    assembler = binutil_command(&options->toolchain, "as");
  const char *translation = temporary_file("translation.s");
  write_translation(options, assembly, translation);

  word_list command = {0};
  add_list(&command, &assembler);
  ADD_WORDS(&command, AS_FLAGS, "--fatal-warnings",
            options->assembly.gcc_abi ? "-mgcc-abi" : "-mrh850-abi", translation, "-o",
            as_operand(path));
  if (!run_command(&options->toolchain, command, NULL)) {
    report_error("GNU as refused the translation, which -S shows; is --cc a GCC for the RH850?");
    return NULL;
  }
  elf_file_list files = {0};
  return read_whole_elf_files(path, &files) && has_layout(files.items[0], assembly->unit)
             ? files.items[0]
             : NULL;
}
