/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every request is matched against the names as they are in the files, so two names can change
   places. The edits of an object are collected first, and then made at once. */
#include "link/options/input_edits.h"

#include "base/c_string.h"
#include "base/report.h"
#include "ccrh/computed_symbol.h"
#include "ccrh/offset_symbol.h"
#include "host/console.h"
#include "link/options/inputs.h"
#include "link/options/request_options.h"
#include "object/gcc_sections.h"
#include "link/options/message_numbers.h"
#include "object/object_editor.h"

struct target {
  const struct input_file *input;
  const struct elf_file *file;
  bool is_in_library; /* and the library is one that a link searches */
  struct object_edits edits;
};

typedef VECTOR(struct target *) target_list;

static bool is_named_module(const word_list *modules, const struct target *target)
{
  for (EACH(module, *modules))
    if (names_file(*module, target->file->member))
      return true;
  return !modules->count;
}

/* FILE is null for all, and for libraries it may be LIBRARY|MODULE|... */
static target_list select_targets(const target_list *all, const char *option, const char *file,
                                  bool in_libraries)
{
  struct ccrh_span rest = ccrh_span_of(file ? file : "");
  const char *name = copy_span(ccrh_span_cut(&rest, '|'));
  word_list modules = split_items(rest.start && in_libraries ? rest.start : "", "|");
  target_list chosen = {0};
  for (EACH(item, *all)) {
    const struct target *target = *item;
    if (target->is_in_library != in_libraries || !is_named_module(&modules, target))
      continue;
    if (!file ||
        (names_file(name, target->input->path) &&
         (!chosen.count || chosen.items[0]->input == target->input)) ||
        (!in_libraries && !chosen.count && target->file->member &&
         names_file(name, target->file->member)))
      APPEND(chosen, *item);
  }
  if (file && !chosen.count)
    report_error("%s: %s is not among the %s of the link", option, file,
                 in_libraries ? "libraries" : "objects");
  for (EACH(target, chosen))
    if ((*target)->file->has_lto_code)
      report_fatal("%s cannot change names in LTO code; compile %s without -flto", option,
                   (*target)->file->name);
  return chosen;
}

/* Offset symbols and computed symbols have the names of others inside their own. Returns NAME with
   NAMES applied to those, or null when that changes nothing. */
static const char *renamed_within(const char *name, const struct table *names)
{
  struct ccrh_offset offset;
  struct ccrh_formula formula = {0};
  if (!ccrh_parse_formula(name, &formula))
    formula = (struct ccrh_formula){
        .symbol = ccrh_parse_offset(name, &offset) ? offset.symbol : (struct ccrh_span){0}};
  const struct ccrh_span parts[] = {formula.symbol, formula.added, formula.subtracted};
  const char *result = "", *rest = name;
  for (size_t i = 0; i < CCRH_COUNT(parts); i++) {
    const char *new_name = parts[i].length ? table_get_span(names, parts[i]) : NULL;
    if (!new_name)
      continue;
    result = format_text("%s%.*s%s", result, (int)(parts[i].start - rest), rest, new_name);
    rest = parts[i].start + parts[i].length;
  }
  return rest == name ? NULL : format_text("%s%s", result, rest);
}

static bool is_named_within(const struct elf_file *file, const char *name)
{
  struct table names = {0};
  table_put(&names, name, "");
  for (EACH(symbol, file->symbols))
    if (renamed_within(symbol->name, &names))
      return true;
  return false;
}

static const struct elf_symbol *find_global(const struct elf_file *file, const char *name)
{
  for (EACH(symbol, file->symbols))
    if (symbol->binding != STB_LOCAL && same_text(symbol->name, name))
      return symbol;
  return NULL;
}

static bool rename_symbol(const target_list *targets, const struct chosen_name *request)
{
  bool is_found = false;
  for (EACH(target, *targets))
    if (find_global((*target)->file, request->name) ||
        is_named_within((*target)->file, request->name)) {
      table_put(&(*target)->edits.symbols, request->name, copy_text(request->new_name));
      is_found = true;
    }
  return is_found;
}

/* The name is all that tells the link how GCC's code reaches a section. */
static bool keeps_its_base(const struct elf_section *section, const char *new_name)
{
  struct ccrh_section old, new;
  if (section->declared || !section->size || !ccrh_parse_section(section->name, &old) ||
      (old.attribute->base == CCRH_BASE_R0 && old.attribute->bits == 32))
    return true;
  return ccrh_parse_section(new_name, &new) && new.attribute == old.attribute;
}

/* A name such as .text also stands for those of GCC's that would have joined it. */
static bool rename_section(const target_list *targets, const char *option,
                           const struct chosen_name *request)
{
  bool is_found = false;
  for (EACH(target, *targets))
    for (EACH(section, (*target)->file->sections)) {
      const struct gcc_section *gcc = gcc_section_of(section);
      if (!(section->flags & SHF_ALLOC) ||
          !(same_text(section->name, request->name) ||
            (gcc && !gcc->is_table && same_text(gcc->home, request->name))))
        continue;
      if (!keeps_its_base(section, request->new_name))
        report_fatal("%s: %s of %s has short addressing, so its new name must end in the same "
                     "way, as in NAME%s",
                     option, section->name, (*target)->file->name, request->name);
      table_put(&(*target)->edits.sections, section->name, copy_text(request->new_name));
      is_found = true;
    }
  return is_found;
}

static void plan_renames(const target_list *all, const char *option,
                         const chosen_name_list *requests, bool in_libraries)
{
  for (EACH(request, *requests)) {
    target_list targets = select_targets(all, option, request->file, in_libraries);
    if ((targets.count || !request->file) && !rename_symbol(&targets, request) &&
        !rename_section(&targets, option, request))
      report_error("%s: %s has no global symbol or section %s", option,
                   request->file  ? request->file
                   : in_libraries ? "the set of libraries"
                                  : "the set of objects",
                   request->name);
  }
}

/* What the script must name, or ld must allot, stays global under a name that is its alone. */
static void make_private(struct target *target, const struct elf_symbol *symbol, size_t number)
{
  if (symbol->is_common || is_named_within(target->file, symbol->name))
    table_put(&target->edits.symbols, symbol->name,
              format_text("%s" CCRH_STATIC_INFIX "%zx", symbol->name, number));
  else
    table_put(&target->edits.localised, symbol->name, target);
}

static void plan_deletes(const target_list *all, const chosen_name_list *requests)
{
  size_t deleted = 0;
  for (EACH(request, *requests)) {
    size_t before = deleted;
    target_list targets = select_targets(all, "-delete", request->file, false);
    for (EACH(target, targets)) {
      const struct elf_symbol *symbol = find_global((*target)->file, request->name);
      if (symbol && symbol->is_defined)
        make_private(*target, symbol, deleted++);
    }
    if (targets.count && deleted == before)
      report_numbered_warning(NAME_NOT_FOUND, "-delete: %s is not defined in %s", request->name,
                              request->file ? request->file : "any object");
  }
}

static bool has_edits(const struct object_edits *edits)
{
  return edits->symbols.count || edits->sections.count || edits->localised.count;
}

static void edit_object(struct target *target, struct ccrh_span *object)
{
  struct object_edits *edits = &target->edits;
  for (EACH(symbol, target->file->symbols)) {
    const char *name = renamed_within(symbol->name, &edits->symbols);
    if (name)
      table_put(&edits->symbols, symbol->name, copy_text(name));
  }
  *object = edited_object(*object, target->file->name, edits);
}

void edit_inputs(const struct link_options *options, struct program *program)
{
  const struct requests *requests = &options->requests;
  if (!requests->renames.count && !requests->library_renames.count && !requests->deletes.count)
    return;
  input_file_list inputs = {0};
  for (EACH(input, program->files))
    APPEND(inputs, *input);
  target_list all = {0};
  for (EACH(input, inputs)) {
    elf_file_list files = {0};
    read_input_contents(input, &files);
    for (EACH(file, files)) {
      struct target *target = allocate(sizeof *target);
      *target = (struct target){.input = input,
                                .file = *file,
                                .is_in_library =
                                    (*file)->is_member && options->product != PRODUCT_LIBRARY};
      APPEND(all, target);
    }
  }
  stop_after_errors();
  plan_renames(&all, "-rename", &requests->renames, false);
  plan_renames(&all, "-lib_rename", &requests->library_renames, true);
  plan_deletes(&all, &requests->deletes);
  stop_after_errors();

  size_t next = 0;
  for (EACH(input, inputs)) {
    library_member_list objects = stored_objects(input->contents, input->path);
    bool is_changed = false;
    for (size_t i = 0; next < all.count && all.items[next]->input == input; i++, next++) {
      if (!has_edits(&all.items[next]->edits))
        continue;
      if (starts_with(input->contents.start, "!<thin>"))
        report_fatal("names cannot be changed in %s, which is a thin archive", input->path);
      edit_object(all.items[next], &objects.items[i].object);
      is_changed = true;
    }
    if (is_changed)
      program->files.items[input - inputs.items].contents =
          with_objects(input->contents, input->path, &objects);
  }
}
