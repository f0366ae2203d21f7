/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/runs.h"

#include "base/report.h"
#include "host/console.h"
#include "host/files.h"
#include "host/option_paths.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/image/symbol_file.h"
#include "link/output/conversion.h"
#include "link/output/image_inputs.h"
#include "link/output/staging.h"

#include <strings.h>

static const char *symbol_file_of(const struct run *run)
{
  return with_extension(run->outputs.items[0].path, ".fsy");
}

static bool is_earlier_output(const struct link_options *options, const struct run *run,
                              const char *path)
{
  for (const struct run *earlier = options->runs.items; earlier != run; earlier++)
    for (EACH(file, earlier->outputs))
      if (strcasecmp(file->path, path) == 0)
        return true;
  return false;
}

/* As with rlink, an output that has no name takes that of its run's first input. */
static void name_outputs(struct run *run, const char *model)
{
  for (EACH(file, run->outputs))
    file->path = resolve_windows_folder(file->path);
  if (run->outputs.count || !model)
    return;
  const char *ending = form_names[run->form].extension;
  if (is_record_file(model))
    ending = format_text("_combine%s", ending);
  APPEND(run->outputs, (struct output_file){.path = with_extension(model, ending)});
}

void claim_run_outputs(struct link_options *options, const input_file_list *inputs)
{
  input_file_list all_inputs = {0};
  for (EACH(input, *inputs))
    APPEND(all_inputs, *input);
  const struct run *first = options->runs.items;
  const char *model = inputs->count ? inputs->items[0].path : NULL;
  for (EACH(run, options->runs)) {
    for (EACH(input, run->inputs))
      if (!is_earlier_output(options, run, *input)) {
        *input = resolve_windows_path(*input);
        APPEND(all_inputs, (struct input_file){.path = *input});
      }
    name_outputs(run, run->inputs.count ? run->inputs.items[0] : model);
    model = first->outputs.count ? first->outputs.items[0].path : NULL;
  }
  for (EACH(run, options->runs)) {
    for (EACH(file, run->outputs))
      claim_output(file->path, &all_inputs);
    if (run->outputs.count && run->image.symbol_sections.count)
      claim_output(symbol_file_of(run), &all_inputs);
  }
}

/* The output that is ld's image as it stands, or null. */
static const struct output_file *whole_elf_output(const struct link_options *options)
{
  const struct run *link = options->runs.items;
  const struct output_file *file = link->outputs.items;
  return link->form == FORM_ABSOLUTE && !file->parts.count ? file : NULL;
}

const char *stage_linked_image(const struct link_options *options)
{
  const struct output_file *file = whole_elf_output(options);
  return file ? stage_output(file->path) : temporary_file("image.abs");
}

static const char *present_path(const char *name)
{
  const char *staged = find_staged_output(name);
  return staged ? staged : name;
}

/* LINKED_IMAGE is ld's, and WRITTEN an output of RUN that exists already. Both may be null. */
static void write_run(const struct link_options *options, const struct run *run,
                      const word_list *inputs, const char *linked_image,
                      const struct output_file *written, crc_list *crcs)
{
  if (written && run->outputs.count == 1 && !run->image.symbol_sections.count)
    return;
  struct memory_image image = {0};
  for (EACH(name, *inputs)) {
    uint32_t entry = image.entry;
    read_image(*name, present_path(*name), &image);
    /* ld's image always has an entry point. rlink's has one only if it is asked for. */
    if (present_path(*name) == linked_image && !options->entry && !options->startup)
      image.entry = entry;
  }
  stop_after_errors();

  if (run->image.symbol_sections.count) {
    FILE *out = create_file(stage_output(symbol_file_of(run)));
    write_symbol_file(out, &image, &run->image.symbol_sections);
    close_file(out, symbol_file_of(run));
    stop_after_errors();
  }
  if (is_flat_form(run->form)) {
    write_flat_files(run, &image, crcs);
    return;
  }
  if (inputs->count != 1 || !image.linked_files.count)
    report_fatal("converting or merging %s needs -form=stype, hexadecimal or binary",
                 join_words(inputs));
  for (EACH(file, run->outputs))
    if (file != written)
      write_elf_part(options, file, &image, present_path(inputs->items[0]));
}

crc_list write_runs_of_link(const struct link_options *options, const char *linked_image)
{
  word_list own_image = {0};
  APPEND(own_image, linked_image);
  crc_list crcs = {0};
  for (EACH(run, options->runs))
    write_run(options, run, run->inputs.count ? &run->inputs : &own_image, linked_image,
              run == options->runs.items ? whole_elf_output(options) : NULL, &crcs);
  return crcs;
}

static void refuse_for_conversion(bool is_given, const char *option, const char *input)
{
  if (is_given)
    report_error("%s is for a link, but %s is linked already", option, input);
}

void write_runs_of_conversion(const struct link_options *options, const input_file_list *inputs)
{
  const char *image = inputs->items[0].path;
  refuse_for_conversion(options->start.count, "-start", image);
  refuse_for_conversion(options->rom.count, "-rom", image);
  refuse_for_conversion(options->cpu.count, "-cpu", image);
  refuse_for_conversion(options->defines.count, "-define", image);
  refuse_for_conversion(options->entry, "-entry", image);
  const char *request = first_link_request(&options->requests);
  refuse_for_conversion(request, request, image);
  const char *check = first_check_option(&options->checks);
  refuse_for_conversion(check, check, image);
  refuse_for_conversion(options->startup, "--startup", image);
  stop_after_errors();
  if (options->wants_map)
    report_warning("-list has no effect, since nothing is linked");
  word_list paths = {0};
  for (EACH(input, *inputs))
    APPEND(paths, input->path);
  crc_list crcs = {0};
  for (EACH(run, options->runs))
    write_run(options, run, run->inputs.count ? &run->inputs : &paths, NULL, NULL, &crcs);
}
