/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/lto.h"

#include "base/report.h"
#include "host/console.h"

#include "host/temporary_files.h"
#include "link/output/partial_link.h"
#include "link/output/vendor_copies.h"

struct program compile_lto_objects(const struct link_options *options,
                                   const struct program *program, const word_list *roots)
{
  const char *object = temporary_file("lto.o");
  if (!link_partially(options, program, roots, object))
    report_fatal("compiling the LTO objects failed; --cc needs the -fplugin options that they were "
                 "compiled with");

  struct program result = {.system_libraries = program->system_libraries,
                           .assumed_double_size = program->assumed_double_size};
  APPEND(result.files, (struct input_file){.path = object});
  for (EACH(file, program->files))
    if (file->is_archive && !file->is_whole && !file->has_lto_code)
      APPEND(result.files, (struct input_file){.path = file->path});
  read_program(&result, roots);
  stop_after_errors();
  write_vendor_copies(&result);
  if (result.objects.items[0].file->has_only_lto_code)
    report_fatal("the LTO objects were not compiled; take -fno-lto and -fno-use-linker-plugin out "
                 "of --cc");
  return result;
}
