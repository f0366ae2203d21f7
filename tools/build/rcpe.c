/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/rcpe.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/scanner.h"
#include "base/table.h"
#include "build/paths.h"
#include "build/placeholders.h"
#include "host/files.h"
#include "host/option_paths.h"

#include <string.h>
#include <strings.h>

/* Of a build mode. CommonOptions only repeats the paths of CompileOptions, for an editor. */
#define KNOWN_PARTS                                                                                \
  "linkorder|notargetfile|compileoptions|assembleoptions|linkoptions|commonoptions|"               \
  "generaloptions|ioheadergenerationoptions"

struct rcpe_project {
  const struct reading *reading;
  struct project *project;
  const struct element *mode;
  word_list c_options;
  struct table excluded;
};

static const char *expanded(const struct rcpe_project *work, const struct element *element)
{
  report_location.line = element->line;
  return expand_placeholders(work->reading, work->project, element->text);
}

/* An Option is one argument, so its blanks belong to the name. In a line they would end it. */
static const char *as_link_line(const char *option)
{
  static const char INPUT[] = "-input=";
  return strncasecmp(option, INPUT, strlen(INPUT)) == 0 && !strpbrk(option, "\",(")
             ? format_text("%s\"%s\"", INPUT, option + strlen(INPUT))
             : option;
}

/* Only the plain list of options is understood. Anything else may be a file's own. */
static word_list options_in(const struct rcpe_project *work, const char *name, bool is_for_rlink)
{
  word_list options = {0};
  for (EACH(list, work->mode->children)) {
    if (!same_text(list->name, name))
      continue;
    for (EACH(option, list->children)) {
      const char *text = expanded(work, option);
      if (list->attributes.count || option->attributes.count || !same_text(option->name, "Option"))
        report_error(
            "this form of %s is not understood, and could change the image; build the .mtpj file",
            name);
      else if (is_for_rlink)
        APPEND(options, as_link_line(text));
      else
        split_arguments(text, false, &options);
    }
  }
  return options;
}

static const char *object_key(const char *path)
{
  return lower_case(stem_part(path_from_windows(path)));
}

static void add_sources(struct rcpe_project *work, const struct element *parent,
                        const struct table *objects)
{
  for (EACH(child, parent->children)) {
    const char *path = same_text(child->name, "Path") ? expanded(work, child) : "";
    add_sources(work, child, objects);
    if (!(is_c_source(path) || is_assembly_source(path)) ||
        table_get(&work->excluded, lower_case(path)))
      continue;
    const char *object = table_get(objects, object_key(path));
    if (object)
      APPEND(work->project->sources,
             (struct project_source){path, object,
                                     is_c_source(path) ? work->c_options
                                                       : work->project->assembly_options});
    else
      report_error("%s is neither excluded nor in LinkOrder", path);
  }
}

static const struct element *find_mode(const struct reading *reading, const struct element *options)
{
  const struct element *active = NULL;
  word_list names = {0};
  for (EACH(mode, options->children)) {
    if (!same_text(mode->name, "BuildMode"))
      continue;
    if (reading->mode && strcasecmp(attribute_text(mode, "Name"), reading->mode) == 0)
      return mode;
    if (!active || same_text(attribute_text(mode, "Active"), "True"))
      active = mode;
    APPEND(names, attribute_text(mode, "Name"));
  }
  if (active && (!reading->mode || reading->main))
    return active;
  report_error("there is no build mode '%s'; the project has: %s",
               reading->mode ? reading->mode : "", join_words(&names));
  return NULL;
}

static void read_mode(struct rcpe_project *work, const struct element *files)
{
  struct project *project = work->project;
  work->c_options = options_in(work, "CompileOptions", false);
  project->assembly_options = options_in(work, "AssembleOptions", false);

  struct table objects = {0};
  for (EACH(part, work->mode->children)) {
    report_location.line = part->line;
    if (ccrh_find_choice(ccrh_span_of(part->name), KNOWN_PARTS) < 0)
      report_error("%s is not understood, and could change the image; build the .mtpj file",
                   part->name);
    if (same_text(part->name, "NoTargetFile"))
      table_put(&work->excluded, lower_case(attribute_text(part, "Target")), part);
    if (same_text(part->name, "LinkOrder"))
      for (EACH(entry, part->children)) {
        const char *path = expanded(work, entry);
        table_put(&objects, object_key(path), (void *)path);
        APPEND(project->link_lines,
               format_text("-%s=\"%s\"", has_extension(path, "lib") ? "library" : "input", path));
      }
  }
  word_list link_options = options_in(work, "LinkOptions", true);
  add_list(&project->link_lines, &link_options);
  if (files)
    add_sources(work, files, &objects);
}

static struct project *read_project(const struct reading *reading, const char *file,
                                    const struct element *element)
{
  struct project *project = new_project(file);
  project->name = attribute_text(element, "Name");
  project->folder =
      locate_path(&reading->drives, project->folder, child_text(element, "BaseDirectory"));
  const struct element *options = child_named(element, "BuildOptions");
  report_location = (struct ccrh_location){.file = file, .line = element->line};
  if (!options || !same_text(attribute_text(options, "Name"), "CC-RH")) {
    report_error("the project %s is not for the compiler CC-RH, but for '%s'", project->name,
                 attribute_text(options, "Name"));
    return NULL;
  }
  struct rcpe_project work = {
      .reading = reading, .project = project, .mode = find_mode(reading, options)};
  if (!work.mode)
    return NULL;
  project->mode = attribute_text(work.mode, "Name");
  read_mode(&work, child_named(element, "Files"));
  return project;
}

void read_rcpe(struct reading *reading, const char *file, const struct element *root,
               project_list *projects)
{
  const struct element *element = child_named(root, "Project");
  struct project *main_project = element ? read_project(reading, file, element) : NULL;
  if (!element)
    report_error("there is no Project in this file");
  if (!main_project)
    return;
  APPEND(*projects, main_project);
  reading->main = main_project;
  reading->mode = main_project->mode;
  for (EACH(child, root->children)) {
    struct project *sub =
        same_text(child->name, "Subproject") ? read_project(reading, file, child) : NULL;
    if (!sub)
      continue;
    APPEND(*projects, sub);
    /* The file does not say which sub-projects are the applications of a boot loader. Only those
       with -fsymbol will count. */
    APPEND(main_project->applications, sub);
  }
}
