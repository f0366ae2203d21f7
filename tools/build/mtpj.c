/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/mtpj.h"

#include "base/c_string.h"
#include "base/report.h"
#include "build/placeholders.h"
#include "build/setting_rules.h"
#include "host/files.h"
#include "host/option_paths.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_START = 65536 };

struct translation {
  struct setting_context context;
  const struct mtpj_file *file;
  word_list common, c_options;
};

static const char *first_line(const struct translation *work, const struct settings *settings,
                              const char *key, const char *otherwise)
{
  word_list lines = setting_lines(&work->context, settings, key);
  return lines.count ? lines.items[0]
                     : expand_placeholders(work->context.reading, work->context.project, otherwise);
}

static void add_lines(const struct translation *work, const struct settings *settings,
                      const char *key, const char *option, word_list *options)
{
  word_list lines = setting_lines(&work->context, settings, key);
  for (EACH(line, lines))
    APPEND(*options, format_text("%s%s", option, *line));
}

/* SETTINGS are the project's, or else a file's own. */
static word_list source_options(const struct translation *work, const struct settings *settings,
                                bool is_c)
{
  word_list options = {0};
  add_list(&options, &work->common);
  add_lines(work, settings, "COptionI", "-I", &options);
  if (settings->fallback && is_setting_on(settings, "COptionICommon"))
    add_lines(work, settings->fallback, "COptionI", "-I", &options);
  add_lines(work, settings, "COptionISystem", "-I", &options);
  /* The setting keeps its value on cores that have no FXU. */
  if (is_c &&
      same_text(setting_text(&work->file->tools[CS_COMMON], "GeneralOptionCoreCPU"), "G4MH") &&
      same_text(setting_text(settings, "COptionXfxu"), "False"))
    APPEND(options, "-Xfxu=off");
  apply_settings(&work->context, settings, "COption", is_c ? compile_rules : assemble_rules, false,
                 &options);
  return options;
}

static void add_source(const struct translation *work, struct tree_file *file)
{
  struct project *project = work->context.project;
  bool is_c = is_c_source(file->path);
  struct project_source source = {file->path,
                                  format_text("%s.obj", stem_part(path_from_windows(file->path))),
                                  is_c ? work->c_options : project->assembly_options};
  if (is_setting_on(&file->own, is_c ? "IndividualCompileOption" : "IndividualAssembleOption")) {
    source.object = first_line(work, &file->own, "COptionO", source.object);
    file->own.fallback = &work->file->tools[is_c ? CS_COMPILE : CS_ASSEMBLE];
    source.options = source_options(work, &file->own, is_c);
  }
  source.object = format_text(
      "%s\\%s",
      first_line(work, &work->file->tools[CS_COMMON], "GeneralOptionXobjPath", "%BuildModeName%"),
      source.object);
  APPEND(project->sources, source);
  APPEND(project->link_lines, format_text("-input=\"%s\"", source.object));
}

static void add_tree_files(const struct translation *work)
{
  word_list libraries = {0}, *lines = &work->context.project->link_lines;
  for (EACH(next, work->file->files)) {
    struct tree_file *file = *next;
    if (same_text(setting_text(&file->own, "BuildingTarget"), "False"))
      continue;
    if (is_c_source(file->path) || is_assembly_source(file->path))
      add_source(work, file);
    else if (has_extension(file->path, "obj|rel"))
      APPEND(*lines, format_text("-input=\"%s\"", file->path));
    else if (has_extension(file->path, "lib"))
      APPEND(libraries, format_text("-library=\"%s\"", file->path));
    else if (has_extension(file->path, "cpp|cc|cp"))
      report_error("%s: %s is C++, which CC-RH does not compile", work->context.project->file,
                   file->path);
  }
  add_list(lines, &libraries);
}

static void add_listed_files(const struct translation *work, const struct settings *settings,
                             const char *prefix)
{
  static const char *const lists[][2] = {
      {"Input", "-input"}, {"Library", "-library"}, {"LibrarySystem", "-library"}};
  for (size_t i = 0; i < CCRH_COUNT(lists); i++) {
    word_list lines =
        setting_lines(&work->context, settings, format_text("%s%s", prefix, lists[i][0]));
    for (EACH(line, lines))
      APPEND(work->context.project->link_lines,
             format_text(**line == '"' ? "%s=%s" : "%s=\"%s\"", lists[i][1], *line));
  }
}

static const char *output_path(const struct translation *work, const struct settings *settings,
                               const char *prefix, const char *standard_name)
{
  return format_text(
      "%s\\%s",
      first_line(work, settings, format_text("%sOutputFolder", prefix), "%BuildModeName%"),
      first_line(work, settings, format_text("%sOutputFileName", prefix), standard_name));
}

/* How CS+ writes another address than 0 has not been seen. */
static void require_reset_at_zero(const struct translation *work)
{
  const struct settings *common = &work->file->tools[CS_COMMON];
  for (EACH(setting, common->list))
    if (starts_with((*setting)->key, "GeneralOptionResetVectorAddress") &&
        strtoul(setting_text(common, (*setting)->key), NULL, 16))
      refuse_setting(&work->context, common, (*setting)->key);
  if (work->file->device)
    for (EACH(key, work->file->device->children))
      if (starts_with(key->name, "ResetVectorAddress") && strtoul(key->text, NULL, 16)) {
        struct settings of_device = {0};
        add_setting(&of_device, format_text("%s-0", key->name), key, 0);
        refuse_setting(&work->context, &of_device, key->name);
      }
}

/* CS+ joins neighbouring groups that start at one address: "A/0,B/0" is "A,B/0". */
static const char *start_option(const struct translation *work)
{
  const char *result = "", *address = NULL;
  struct ccrh_span rest =
      ccrh_span_of(setting_text(&work->file->tools[CS_LINK], "LinkOptionStart"));
  while (rest.start) {
    const char *sections = copy_span(ccrh_span_cut(&rest, '/'));
    const char *next = rest.start ? copy_span(ccrh_span_trim(ccrh_span_cut(&rest, ','))) : NULL;
    if (next && starts_with(next, "%ResetVectorPE")) {
      require_reset_at_zero(work);
      next = "0";
    }
    next = next ? expand_placeholders(work->context.reading, work->context.project, next) : NULL;
    bool joins = address && next && strtoul(address, NULL, 16) == strtoul(next, NULL, 16);
    result = format_text("%s%s%s%s%s", result, address && !joins ? "/" : "",
                         address && !joins ? address : "", address ? "," : "", sections);
    address = next;
    if (strlen(result) > LONGEST_START) {
      report_error("%s: LinkOptionStart is longer than %d bytes", work->context.project->file,
                   LONGEST_START);
      break;
    }
  }
  return *result ? format_text("-start=%s%s%s", result, address ? "/" : "", address ? address : "")
                 : NULL;
}

static void add_hex_run(const struct translation *work, const char *image)
{
  const struct settings *hex = &work->file->tools[CS_HEX];
  word_list *lines = &work->context.project->link_lines;
  if (!is_setting_on(hex, "HexOptionOutput"))
    return;
  ADD_WORDS(lines, "-end", format_text("-input=\"%s\"", image));
  if (is_setting_on(hex, "HexOptionDivisionOutputFile"))
    add_lines(work, hex, "HexOptionDivisionOutputFile", "-output=", lines);
  else
    APPEND(*lines,
           format_text("-output=\"%s\"", output_path(work, hex, "HexOption", "%ProjectName%.mot")));
  apply_settings(&work->context, hex, "HexOption", hex_rules, true, lines);
}

static void add_link(const struct translation *work)
{
  const struct settings *link = &work->file->tools[CS_LINK];
  word_list *lines = &work->context.project->link_lines;
  const char *image = output_path(work, link, "LinkOption", "%ProjectName%.abs"),
             *start = start_option(work);
  bool has_short_double =
      same_text(setting_text(&work->file->tools[CS_COMPILE], "COptionXdblSize"), "SinglePrecision");
  add_listed_files(work, link, "LinkOption");
  /* This name tells the link the size of double in old objects of CC-RH's. */
  ADD_WORDS(lines, format_text("-library=v850e3v5\\rhf%dn.lib", has_short_double ? 4 : 8),
            "-nooptimize", format_text("-output=\"%s\"", image), "-list");
  if (start)
    APPEND(*lines, start);
  apply_settings(&work->context, link, "LinkOption", link_rules, true, lines);
  add_hex_run(work, image);
}

static void add_library(const struct translation *work)
{
  const struct settings *library = &work->file->tools[CS_LIBRARY];
  word_list *lines = &work->context.project->link_lines;
  add_listed_files(work, library, "LibOption");
  APPEND(*lines, format_text("-output=\"%s\"",
                             output_path(work, library, "LibOption", "%ProjectName%.lib")));
  if (!is_setting_on(library, "LibOptionForm"))
    APPEND(*lines, "-form=library");
  apply_settings(&work->context, library, "LibOption", library_rules, true, lines);
}

void translate_mtpj(const struct reading *reading, const struct mtpj_file *file,
                    struct project *project)
{
  struct translation work = {{reading, project}, file, {0}, {0}};
  apply_settings(&work.context, &file->tools[CS_COMMON], "GeneralOption", common_rules, false,
                 &work.common);
  work.c_options = source_options(&work, &file->tools[CS_COMPILE], true);
  project->assembly_options = source_options(&work, &file->tools[CS_ASSEMBLE], false);
  add_tree_files(&work);
  if (same_text(setting_text(&file->tools[CS_COMMON], "GeneralOptionOutput"), "LibraryFile"))
    add_library(&work);
  else
    add_link(&work);
}
