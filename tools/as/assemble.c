/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "as/assemble.h"

#include "as/includes.h"
#include "as/listing.h"
#include "as/object.h"
#include "host/files.h"
#include "host/option_paths.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "base/report.h"

struct outputs {
  const char *object, *listing, *dependencies; /* each may be null */
  const char *target;                          /* of the dependencies */
};

static const char *output_in(const char *folder, const char *source, const char *extension)
{
  return resolve_windows_folder(
      join_path(folder ? folder : "", format_text("%s%s", stem_part(source), extension)));
}

static struct outputs name_outputs(const struct as_options *options, const char *source)
{
  const struct dependency_options *rule = &options->dependencies;
  const char *named = options->output ? resolve_windows_folder(options->output) : NULL;
  const char *object =
      output_in(options->object_folder, source, options->translates_only ? ".s" : ".obj");
  struct outputs outputs = {.target = named ? named : object};
  if (rule->file)
    outputs.dependencies = resolve_windows_folder(rule->file);
  else if (rule->is_alone && named)
    outputs = (struct outputs){.dependencies = named, .target = object};
  else
    outputs.dependencies = output_in(folder_part(outputs.target), outputs.target, ".dep");
  if (!rule->is_wanted)
    outputs.dependencies = NULL;
  if (rule->is_alone)
    return outputs;
  outputs.object = outputs.target;
  if (options->listing_folder && !options->translates_only)
    outputs.listing = output_in(options->listing_folder, source, ".prn");
  return outputs;
}

/* Only now is it known which files are inputs, and so must not be removed. */
static void claim_outputs(const struct outputs *outputs, const struct as_options *options,
                          const word_list *includes)
{
  input_file_list inputs = {0};
  for (EACH(path, options->sources))
    APPEND(inputs, (struct input_file){.path = *path});
  for (EACH(path, *includes))
    APPEND(inputs, (struct input_file){.path = *path});
  const char *const paths[] = {outputs->object, outputs->listing, outputs->dependencies};
  for (size_t i = 0; i < CCRH_COUNT(paths); i++)
    if (paths[i])
      claim_output(paths[i], &inputs);
}

static bool write_outputs(const struct as_options *options, const struct outputs *outputs,
                          const struct ccrh_assembly *assembly, const word_list *inputs)
{
  if (outputs->object && options->translates_only) {
    write_translation(options, assembly, outputs->object);
  } else if (outputs->object) {
    const struct elf_file *object = make_object(options, assembly, outputs->object);
    if (!object)
      return false;
    if (outputs->listing)
      write_listing(assembly, object, outputs->listing);
  }
  if (outputs->dependencies)
    write_make_rule(&options->dependencies, outputs->dependencies, outputs->target, inputs);
  return true;
}

static void assemble(const struct as_options *options, const char *path)
{
  unsigned errors = ccrh_error_count();
  struct outputs outputs = name_outputs(options, path);
  struct includes includes = {.folders = &options->include_folders, .source = path};
  struct ccrh_assembly_options wishes = options->assembly;
  wishes.is_readable = options->translates_only || outputs.listing;
  wishes.read_file = read_include;
  wishes.context = &includes;

  struct ccrh_source source;
  struct ccrh_assembly assembly;
  bool is_translated =
      read_source(&includes, &source) && ccrh_translate_assembly(source, &wishes, &assembly);
  claim_outputs(&outputs, options, &includes.paths);
  if (is_translated && ccrh_error_count() == errors &&
      write_outputs(options, &outputs, &assembly, &includes.paths))
    keep_outputs();
  else
    drop_outputs();
}

void assemble_all(const struct as_options *options)
{
  struct table stems = {0};
  for (EACH(source, options->sources)) {
    const char *stem = stem_part(*source);
    if (table_get(&stems, stem))
      report_fatal("two sources have the name %s, so their outputs would too", stem);
    table_put(&stems, stem, source);
  }
  for (EACH(source, options->sources))
    assemble(options, *source);
}
