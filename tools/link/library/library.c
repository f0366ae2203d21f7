/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A library is an ar archive, whatever its name, since GNU ld and its users read no other. */
#include "link/library/library.h"

#include "base/report.h"
#include "host/console.h"
#include "host/files.h"
#include "host/option_paths.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/library/archive.h"
#include "link/library/editing.h"
#include "link/library/library_list.h"
#include "link/map/list_file.h"
#include "link/output/partial_link.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char *output_of(const struct link_options *options, const input_file_list *files)
{
  static const char *const extensions[] = {
      [PRODUCT_LIBRARY] = ".lib", [PRODUCT_RELOCATABLE] = ".rel", [PRODUCT_OBJECT] = ".obj"};
  const output_list *named = &options->runs.items[0].outputs;
  const word_list *extracted = &options->library.extracted;
  if (named->count > 1 || (named->count && named->items[0].parts.count))
    report_error("-output: a library or an object is one file, and has no ranges");
  if (named->count)
    return resolve_windows_folder(named->items[0].path);
  return extracted->count ? format_text("%s%s", extracted->items[0], extensions[options->product])
                          : with_extension(files->items[0].path, extensions[options->product]);
}

static void link_modules(const struct link_options *options, const module_list *modules,
                         const char *path)
{
  input_file_list files = {0};
  for (EACH(module, *modules)) {
    const char *copy = temporary_file(format_text("%zu-%s", files.count, module->file_name));
    write_whole_file(copy, module->bytes);
    APPEND(files, (struct input_file){.path = copy});
  }
  link_relocatable(options, &files, path);
}

static void write_from_modules(const struct link_options *options, const input_file_list *files,
                               const char *path, const char *final_name)
{
  module_list modules = edit_modules(&options->library, files);
  stop_after_errors();
  if (options->product == PRODUCT_LIBRARY)
    write_archive(options, &modules, path);
  else if (options->product == PRODUCT_RELOCATABLE)
    link_modules(options, &modules, path);
  else if (modules.count == 1)
    write_whole_file(path, modules.items[0].bytes);
  else
    report_fatal("-form=object writes one module, but -extract names %zu; use -form=relocate or "
                 "-form=library",
                 modules.count);
  if (options->wants_map)
    write_library_list(final_name, &modules, options->shown);
}

void make_product(const struct link_options *options, const input_file_list *files)
{
  const char *output = output_of(options, files);
  bool has_modules = options->product == PRODUCT_LIBRARY || options->library.extracted.count;
  /* A library may be its own input, and then a run that fails must leave it as it was. */
  if (options->product != PRODUCT_LIBRARY || !is_among_inputs(output, files))
    remove_old_output(output, files);
  if (options->wants_map && has_modules) {
    const char *list =
        options->map ? resolve_windows_folder(options->map) : with_extension(output, ".lbp");
    if (remove_old_output(list, files))
      promise_list_file(options, list);
  } else if (options->wants_map) {
    report_note("-list is passed over, since a relocatable object has no addresses yet");
  }
  stop_after_errors();

  const char *unfinished = temporary_path(format_text("%s.%ld", output, (long)getpid()));
  if (has_modules)
    write_from_modules(options, files, unfinished, output);
  else
    link_relocatable(options, files, unfinished);
  stop_after_errors();
  if (rename(unfinished, output) != 0)
    report_fatal("cannot write %s: %s", output, strerror(errno));
}
