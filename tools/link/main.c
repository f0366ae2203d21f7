/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-link reads the options and the objects, lays the sections out by name, and writes a script.
   It leaves the addresses to ld, checks the image, and only then gives it its name. */
#include "base/report.h"
#include "base/version.h"
#include "host/console.h"
#include "host/files.h"
#include "host/installation.h"
#include "host/option_paths.h"
#include "host/output_files.h"
#include "host/response_file.h"
#include "host/temporary_files.h"
#include "link/checks/warnings.h"
#include "link/library/library.h"
#include "link/map/list_file.h"
#include "link/options/command_line.h"
#include "link/options/help.h"
#include "link/options/inputs.h"
#include "link/output/c_library.h"
#include "link/output/image_inputs.h"
#include "link/output/runs.h"
#include "link/output/staging.h"
#include "link/output/linker.h"
#include "link/output/listing.h"
#include "link/output/members.h"
#include "link/output/script_file.h"
#include "link/script/offset_definitions.h"
#include "link/script/quoting.h"
#include "link/options/input_edits.h"
#include "link/script/script.h"

static void claim_map(struct link_options *options, const struct program *program)
{
  const output_list *outputs = &options->runs.items[0].outputs;
  if (!options->wants_map || !outputs->count)
    return;
  options->map = options->map ? resolve_windows_folder(options->map)
                              : with_extension(outputs->items[0].path, ".map");
  /* The map of a failed link is worth having. */
  if (remove_old_output(options->map, &program->files))
    prepare_listing(options);
}

static void write_text_output(const struct link_options *options, const struct program *program,
                              const char *path)
{
  FILE *out = create_file(path);
  if (options->script) {
    struct layout layout = lay_out(options, program);
    write_script(out, &layout, true);
    warn_of_layout(&layout);
  } else {
    write_script_heading(out);
    write_offsets(out, program, (struct offset_context){.may_drop = true});
  }
  close_file(out, path);
}

static void write_images(const struct link_options *options, struct program *program)
{
  struct layout layout = lay_out(options, program);
  const char *path = stage_linked_image(options);
  const struct elf_file *image = link_image(&layout, program, path, ld_map_path(options));
  crc_list crcs = write_runs_of_link(options, path);
  FILE *map = write_map(&layout, image);
  if (map) {
    put_crc_codes(map, &crcs);
    finish_list_file(map);
  }
}

static bool answer_question(const struct link_options *options)
{
  if (options->help)
    fputs(HELP, stdout);
  else if (options->version)
    puts(options->is_like_rlink ? "rlink of ccrh-gcc " CCRH_VERSION ", which is not Renesas' linker"
                                : "ccrh-link " CCRH_VERSION);
  else if (options->print_runtime)
    puts(runtime_folder());
  return options->help || options->version || options->print_runtime;
}

int main(int argc, char **argv)
{
  open_console("ccrh-link", stderr);
  give_each_warning_once();
  struct link_options options;
  word_list words = expand_link_files(argc, argv);
  parse_link_options(&options, words.items, words.count, read_response_file);
  if (answer_question(&options))
    return ccrh_error_count() != 0;

  struct program program = {.assumed_double_size = options.library_double_size};
  find_inputs(&options, &program);
  const char *text_output = options.script ? options.script : options.offsets;
  bool makes_images = !text_output && options.product == PRODUCT_IMAGE;
  bool converts =
      makes_images && program.files.count && is_conversion(&options, program.files.items[0].path);
  if (text_output)
    claim_script(text_output, &program.files);
  if (makes_images)
    claim_run_outputs(&options, &program.files);
  if (makes_images && !converts)
    claim_map(&options, &program);
  if (!program.files.count && !ccrh_error_count())
    report_error("no input files; 'ccrh-link --help' lists the options");
  stop_after_errors();
  if (options.passed_over.count && (!options.is_like_rlink || options.toolchain.verbose))
    report_note("these mean nothing here, and are passed over: %s",
                join_words(&options.passed_over));

  if (!converts)
    edit_inputs(&options, &program);
  if (options.product != PRODUCT_IMAGE) {
    make_product(&options, &program.files);
    return 0;
  }
  if (converts) {
    write_runs_of_conversion(&options, &program.files);
  } else {
    load_program(&options, &program);
    if (options.is_like_rlink)
      add_float_flag(&options.toolchain, &program);
    if (text_output)
      write_text_output(&options, &program, text_output);
    else
      write_images(&options, &program);
  }
  stop_after_errors();
  publish_outputs();
  keep_outputs();
  return 0;
}
