/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A name that is a file's is taken as it stands. Only any other gets rlink's readings: wildcards,
   LIBRARY(MODULE,...), a default extension, and the folders of HLNK_DIR. */
#include "link/options/inputs.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/wildcard.h"
#include "host/files.h"
#include "host/option_paths.h"
#include "link/options/request_options.h"
#include "link/options/standard_libraries.h"
#include "object/elf_writer.h"
#include "object/object_editor.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_INPUT = (1 << 30) - 1, DEFAULT_LIBRARIES = 3 };

static const char *search_library(const word_list *folders, const char *name)
{
  for (EACH(folder, *folders)) {
    const char *path = *name == ':' ? format_text("%s/%s", *folder, name + 1)
                                    : format_text("%s/lib%s.a", *folder, name);
    if (access(path, F_OK) == 0)
      return path;
  }
  return NULL;
}

static bool is_file(const char *path)
{
  struct stat status;
  return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

static const char *with_default(const char *name, const char *extension)
{
  return strchr(last_part(name), '.') ? name : format_text("%s%s", name, extension);
}

/* A file that is nowhere keeps its name, for the message of whoever reads it. */
static const char *locate(const char *name, const char *extension)
{
  unsigned errors = ccrh_error_count();
  const char *path = resolve_windows_path(name);
  if (is_file(path) || ccrh_error_count() != errors)
    return path;
  name = with_default(name, extension);
  const char *variable = getenv("HLNK_DIR");
  /* Scripts for Linux join folders with colons, as in the PATH. */
  word_list folders = {0}, more = split_items(variable ? variable : "",
                                              variable && strchr(variable, ';') ? ";" : ":");
  APPEND(folders, "");
  add_list(&folders, &more);
  for (EACH(folder, folders)) {
    path = resolve_windows_path(join_path(path_from_windows(*folder), name));
    if (is_file(path))
      return path;
  }
  return name;
}

static int by_text(const void *a, const void *b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static word_list expand(const char *pattern)
{
  word_list paths = {0};
  const char *folder = resolve_windows_path(folder_part(pattern));
  const char *wanted = lower_case(last_part(pattern));
  DIR *entries = opendir(*folder ? folder : ".");
  for (const struct dirent *entry; entries && (entry = readdir(entries));) {
    const char *path = join_path(folder, copy_text(entry->d_name));
    if (wildcard_matches(wanted, lower_case(entry->d_name)) && is_file(path))
      APPEND(paths, path);
  }
  if (entries)
    closedir(entries);
  if (paths.count)
    qsort(paths.items, paths.count, sizeof *paths.items, by_text);
  else
    report_error("no file matches %s", pattern);
  return paths;
}

static bool read_bytes(const char *path, struct ccrh_span *contents)
{
  return read_whole_file(path, LARGEST_INPUT, contents) ||
         report_error("cannot read %s: %s", path, strerror(errno));
}

bool read_input_contents(struct input_file *file, elf_file_list *objects)
{
  return (file->contents.start || read_bytes(file->path, &file->contents)) &&
         read_elf_contents(copy_span(file->contents), file->contents.length, file->path, objects);
}

bool names_file(const char *name, const char *path)
{
  return strcasecmp(name, path) == 0 || strcasecmp(name, last_part(path)) == 0 ||
         strcasecmp(name, stem_part(path)) == 0;
}

static void add_modules(struct program *program, const char *library, const char *names)
{
  struct input_file file = {.path = locate(library, ".lib")};
  if (!read_input_contents(&file, &(elf_file_list){0}))
    return;
  library_member_list members = stored_objects(file.contents, file.path);
  word_list modules = split_items(names, ",");
  for (EACH(module, modules)) {
    const struct library_member *found = NULL;
    for (EACH(member, members))
      if (!found && names_file(*module, member->name))
        found = member;
    if (found)
      APPEND(program->files,
             (struct input_file){.path = format_text("%s(%s)", file.path, stem_part(found->name)),
                                 .contents = found->object});
    else
      report_error("%s has no module %s", file.path, *module);
  }
}

/* Ours take the place of CC-RH's standard libraries, however one came to be named. */
static bool is_standard_library(struct program *program, const char *path)
{
  struct link_options facts = {0};
  bool is_standard = take_standard_library(&facts, path);
  if (facts.library_double_size)
    program->assumed_double_size = facts.library_double_size;
  return is_standard;
}

static void add_named_input(struct program *program, const struct input *input)
{
  const char *extension = input->is_library ? ".lib" : ".obj", *library, *modules;
  word_list paths = {0};
  if (is_file(input->name))
    APPEND(paths, input->name);
  else if (split_parentheses(input->name, &library, &modules) && *library && *modules)
    add_modules(program, library, modules);
  else if (has_wildcard(last_part(input->name)))
    paths = expand(with_default(input->name, extension));
  else
    APPEND(paths, locate(input->name, extension));
  for (EACH(path, paths))
    if (*path == input->name || !is_standard_library(program, *path))
      APPEND(program->files, (struct input_file){.path = *path, .is_whole = input->is_whole});
}

static uint64_t raw_flags(const struct raw_file *raw)
{
  struct ccrh_section parts;
  bool is_named = ccrh_parse_section(raw->section, &parts);
  if (is_named && parts.bss)
    report_error("-binary: %s is for uninitialised variables, and cannot hold %s", raw->section,
                 raw->path);
  if (raw->attribute == RAW_CODE)
    return SHF_ALLOC | SHF_EXECINSTR;
  return is_named && parts.attribute->kind == CCRH_DATA ? SHF_ALLOC | SHF_WRITE : SHF_ALLOC;
}

static void add_raw_file(struct program *program, const struct raw_file *raw)
{
  const char *path = locate(raw->path, ".bin");
  struct ccrh_span bytes;
  if (!read_bytes(path, &bytes))
    return;
  struct elf_file object = {0};
  APPEND(object.sections, (struct elf_section){.name = ""});
  APPEND(object.sections, (struct elf_section){.name = raw->section,
                                               .type = SHT_PROGBITS,
                                               .flags = raw_flags(raw),
                                               .size = bytes.length,
                                               .alignment = raw->alignment,
                                               .bytes = (const unsigned char *)bytes.start});
  if (raw->symbol)
    APPEND(object.symbols,
           (struct elf_symbol){.name = raw->symbol,
                               .section = &object.sections.items[1],
                               .size = bytes.length,
                               .binding = STB_GLOBAL,
                               .type = raw->attribute == RAW_CODE ? STT_FUNC : STT_OBJECT,
                               .is_defined = true});
  APPEND(program->files, (struct input_file){.path = path, .contents = object_bytes(&object)});
}

static void add_searched_library(const struct link_options *options, struct program *program,
                                 const struct input *input)
{
  const char *path = search_library(&options->library_folders, input->name);
  if (path)
    APPEND(program->files, (struct input_file){.path = path, .is_whole = input->is_whole});
  else if (input->is_whole)
    report_error("-l%s stands under --whole-archive, but is in no -L folder", input->name);
  else
    APPEND(program->system_libraries, input->name);
}

void find_inputs(const struct link_options *options, struct program *program)
{
  for (EACH(input, options->inputs))
    if (input->kind == INPUT_SEARCHED_LIBRARY)
      add_searched_library(options, program, input);
    else
      add_named_input(program, input);
  for (EACH(raw, options->requests.raw_files))
    add_raw_file(program, raw);
}

void add_default_libraries(struct program *program)
{
  for (int i = 1; i <= DEFAULT_LIBRARIES; i++) {
    const char *value = getenv(format_text("HLNK_LIBRARY%d", i));
    word_list names = split_items(value ? value : "", "");
    for (EACH(name, names))
      if (!is_standard_library(program, *name))
        add_named_input(program,
                        &(struct input){.name = path_from_windows(*name), .is_library = true});
  }
}
