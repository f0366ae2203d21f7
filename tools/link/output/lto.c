/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/lto.h"

#include "base/report.h"
#include "host/console.h"
#include "host/temporary_files.h"
#include "link/output/partial_link.h"

static struct program compile_once(const struct link_options *options,
                                   const struct program *program, const word_list *roots)
{
  const char *object = temporary_file("lto.o");
  if (!link_partially(options, program, roots, object))
    report_fatal("compiling the LTO objects failed; --cc needs the -fplugin options that they were "
                 "compiled with");

  struct program result = {.system_libraries = program->system_libraries,
                           .wrapped = program->wrapped,
                           .assumed_double_size = program->assumed_double_size,
                           .before_lto = program};
  add_list(&result.lto_roots, roots);
  APPEND(result.files, (struct input_file){.path = object});
  for (EACH(file, program->files))
    if (file->is_archive && !file->is_whole)
      APPEND(result.files, (struct input_file){.path = file->path, .contents = file->contents});
  read_program(&result, roots);
  stop_after_errors();
  if (result.objects.items[0].file->has_only_lto_code)
    report_fatal("the LTO objects were not compiled; take -fno-lto and -fno-use-linker-plugin out "
                 "of --cc");
  return result;
}

/* Every member that is linked by now joins the next run, which makes the program anew. */
static bool add_uncompiled_roots(struct program *program)
{
  struct table asked = {0};
  for (EACH(root, program->lto_roots))
    table_put(&asked, *root, program);
  bool has_uncompiled = false;
  for (EACH(symbol, program->symbols)) {
    if (!symbol->is_needed || !symbol->definer || !symbol->definer->file->is_member)
      continue;
    bool is_uncompiled = symbol->definer->file->has_only_lto_code;
    has_uncompiled |= is_uncompiled;
    if (!table_get(&asked, symbol->name))
      APPEND(program->lto_roots, symbol->name);
    else if (is_uncompiled)
      report_fatal("ld does not find %s in %s; make an archive of LTO objects with gcc-ar",
                   symbol->name, symbol->definer->file->name);
  }
  return has_uncompiled;
}

void compile_late_members(const struct link_options *options, struct program *program)
{
  while (program->before_lto && add_uncompiled_roots(program))
    *program = compile_once(options, program->before_lto, &program->lto_roots);
}

struct program compile_lto_objects(const struct link_options *options,
                                   const struct program *program, const word_list *roots)
{
  struct program *original = allocate(sizeof *original);
  *original = *program;
  struct program result = compile_once(options, original, roots);
  compile_late_members(options, &result);
  return result;
}
