/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/plan.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/windows_path.h"
#include "build/link_lines.h"
#include "build/paths.h"
#include "host/command.h"
#include "host/files.h"
#include "host/option_paths.h"

#include <string.h>
#include <unistd.h>

static const char *claim_name(struct plan *plan, const struct link_step *link, const char *name,
                              const char *origin)
{
  const char *path = format_text("%s%s", link->folder, name);
  const char *earlier = table_get(&plan->taken, lower_case(path));
  if (earlier)
    report_error("%s and %s would both be built as %s", earlier, origin, path);
  table_put(&plan->taken, lower_case(path), (void *)origin);
  return as_operand(path);
}

const char *move_output(struct plan *plan, const struct link_step *link, const char *written)
{
  const char *old = locate_path(plan->drives, link->project->folder, written);
  const char *path = claim_name(plan, link, last_part(path_from_windows(written)), written);
  if (same_text(folder_part(old), plan->out))
    report_error("--out names the folder to which CC-RH writes %s; choose another", written);
  table_put(&plan->moved, lower_case(old), (void *)path);
  return path;
}

const char *find_input(const struct plan *plan, const struct project *project, const char *written,
                       bool *exists)
{
  const char *path = locate_path(plan->drives, project->folder, written);
  const char *moved = table_get(&plan->moved, lower_case(path));
  if (exists)
    *exists = moved || access(path, F_OK) == 0;
  return moved ? moved : as_operand(relative_path(plan->out, path));
}

/* The build decides what is written, and where. */
static bool names_output(const char *option)
{
  static const char *const starts[] = {"-o",           "-Xobj_path",
                                       "-Xasm_path",   "-Xprep_path",
                                       "-Xprn_path",   "-Xasm_option=-Xprn_path",
                                       "-Xerror_file", "-Xcref",
                                       "-Xexec_time",  "-M"};
  for (size_t i = 0; i < CCRH_COUNT(starts); i++)
    if (starts_with(option, starts[i]))
      return true;
  return same_text(option, "-c");
}

static void add_moved_option(const struct plan *plan, const struct project *project,
                             const char *option, word_list *options)
{
  static const char *const with_paths[] = {"-I", "-Xasm_option=-I",
                                           "-Xpreinclude=", "-Xfar_jump=", "@"};
  for (size_t i = 0; i < CCRH_COUNT(with_paths); i++) {
    if (!starts_with(option, with_paths[i]))
      continue;
    for (struct ccrh_span rest = ccrh_span_of(option + strlen(with_paths[i])); rest.start;) {
      const char *path = find_input(plan, project, copy_span(ccrh_span_cut(&rest, ',')), NULL);
      if (strchr(path, ','))
        report_error("the path %s has a comma, which ccrh takes for the end of a path", path);
      APPEND(*options, format_text("%s%s", with_paths[i], path));
    }
    return;
  }
  if (!names_output(option))
    APPEND(*options, option);
}

static word_list moved_options(const struct plan *plan, const struct project *project,
                               const word_list *written, bool is_c)
{
  word_list options = {0};
  for (EACH(option, *written))
    add_moved_option(plan, project, *option, &options);
  /* CS+ runs in the project's folder: __FILE__ starts there, and $include looks there last. */
  const char *home = relative_path(plan->out, project->folder);
  APPEND(options,
         is_c ? format_text("--gcc=-fmacro-prefix-map=%s/=", home) : format_text("-I%s", home));
  for (int drive = 0; is_c && drive < CCRH_DRIVES; drive++)
    if (plan->drives->folders[drive])
      APPEND(options, format_text("--gcc=-fplugin-arg-ccrh-drive=%c=%s", 'A' + drive,
                                  plan->drives->folders[drive]));
  return options;
}

struct option_set {
  const char *const *written;
  word_list *moved;
};

struct project_work {
  struct plan *plan;
  struct link_step *link;
  VECTOR(struct option_set) sets;
};

static void add_compilation(struct project_work *work, const char *source, const char *object,
                            const word_list *options)
{
  struct compile_step step = {source, object, NULL, is_c_source(source)};
  for (EACH(set, work->sets))
    if (set->written == options->items && options->items)
      step.options = set->moved;
  if (!step.options) {
    word_list *moved = allocate(sizeof *moved);
    *moved = moved_options(work->plan, work->link->project, options, step.is_c);
    APPEND(work->sets, (struct option_set){options->items, moved});
    step.options = moved;
  }
  APPEND(work->plan->compilations, step);
}

static void add_application_symbols(struct project_work *work, const struct project *application)
{
  for (EACH(other, work->plan->links)) {
    if (other->project != application || !other->symbol_file)
      continue;
    const char *object =
        claim_name(work->plan, work->link, format_text("%s.obj", stem_part(other->symbol_file)),
                   other->symbol_file);
    add_compilation(work, other->symbol_file, object, &work->link->project->assembly_options);
    APPEND(work->link->lines, format_text("-input=\"%s\"", object));
    APPEND(work->link->inputs, object);
  }
}

static void plan_inputs(struct plan *plan, struct link_step *link, const word_list *lines)
{
  const struct project *project = link->project;
  struct project_work work = {plan, link, {0}};
  for (EACH(source, project->sources)) {
    bool exists;
    const char *path = find_input(plan, project, source->path, &exists);
    if (!exists)
      report_error("the project's file %s is missing%s", source->path,
                   ccrh_drive_of(source->path) >= 0 ? "; --drive names the folder of a drive" : "");
    add_compilation(&work, path, find_input(plan, project, source->object, NULL), &source->options);
  }
  for (EACH(application, project->applications))
    add_application_symbols(&work, *application);
  move_link_inputs(plan, link, lines);
  if (!link->inputs.count)
    report_error("the project has no files to build");
}

static const char *folder_for(const struct project *project, bool is_main)
{
  if (!is_main &&
      (strpbrk(project->name, "/\\") || strspn(project->name, ".") == strlen(project->name)))
    report_error("'%s' cannot be the name of a sub-project's folder", project->name);
  return is_main ? "" : format_text("%s/", project->name);
}

struct plan plan_build(const project_list *projects, const struct drives *drives, const char *out)
{
  struct plan plan = {.out = out, .drives = drives};
  word_list *lines = allocate(projects->count * sizeof *lines);
  for (size_t i = 0; i < projects->count; i++) {
    const struct project *project = projects->items[i];
    report_location = (struct ccrh_location){.file = project->file};
    struct link_step link = {.project = project, .folder = folder_for(project, i == 0)};
    link.subcommand_file = claim_name(&plan, &link, "link.clnk", project->name);
    for (EACH(source, project->sources))
      move_output(&plan, &link, source->object);
    lines[i] = move_link_outputs(&plan, &link);
    APPEND(plan.links, link);
  }
  for (size_t i = 0; i < projects->count; i++) {
    report_location = (struct ccrh_location){.file = projects->items[i]->file};
    plan_inputs(&plan, &plan.links.items[i], &lines[i]);
  }
  report_location = (struct ccrh_location){0};
  return plan;
}
