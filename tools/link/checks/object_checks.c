/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/object_checks.h"

#include "base/c_string.h"
#include "base/report.h"
#include "ccrh/note.h"
#include "ccrh/offset_symbol.h"
#include "ccrh/section_name.h"
#include "isa/relocations.h"
#include "link/checks/vendor_checks.h"

#include <string.h>

struct witness {
  const char *file;
  struct ccrh_note note;
};

/* The notes that all others must equal: for each set of options that are left unsaid, the first. */
struct agreement {
  VECTOR(struct witness) witnesses;
  bool has_clashed, names_files;
  const char *first_for[CCRH_CPUS]; /* the first file for each core */
};

/* Code for a lesser core runs on a greater one, but a program with both was probably not meant. */
static void compare_cpu(struct agreement *agreed, const char *file, enum ccrh_cpu_id cpu)
{
  if (cpu == CCRH_ANY_CPU || agreed->first_for[cpu])
    return;
  for (enum ccrh_cpu_id other = CCRH_G3M; other < CCRH_CPUS && agreed->names_files; other++)
    if (agreed->first_for[other] && (ccrh_cpus[other].fpu != ccrh_cpus[cpu].fpu ||
                                     ccrh_cpus[other].is_g4 != ccrh_cpus[cpu].is_g4))
      report_warning("%s was compiled with 'Xcpu=%s', but %s with 'Xcpu=%s'; one of these cores "
                     "lacks instructions of the other",
                     agreed->first_for[other], ccrh_cpus[other].name, file, ccrh_cpus[cpu].name);
  agreed->first_for[cpu] = file;
}

static void compare_note(struct agreement *agreed, const char *file, struct ccrh_note note)
{
  bool is_new = true;
  for (EACH(witness, agreed->witnesses)) {
    is_new &= witness->note.unsaid != note.unsaid;
    unsigned differing =
        (witness->note.conditions ^ note.conditions) & ~(witness->note.unsaid | note.unsaid);
    if (!differing || agreed->has_clashed)
      continue;
    agreed->has_clashed = true;

    report_error("%s was compiled with '%s', but %s%s with '%s'; these options must be the same in "
                 "all files of a program",
                 witness->file, ccrh_note_words(witness->note, differing),
                 file == witness->file ? "a part of " : "", file, ccrh_note_words(note, differing));
  }
  if (is_new)
    APPEND(agreed->witnesses, (struct witness){file, note});
}

static bool compare_notes_of(struct agreement *agreed, const char *file,
                             const struct elf_section *section)
{
  for (EACH(note, section->notes)) {
    if (note->type != CCRH_NOTE_TYPE)
      continue;
    struct ccrh_note options;
    if (!ccrh_parse_note(note->descriptor, &options))
      return false;
    compare_note(agreed, file, options);
    compare_cpu(agreed, file, options.cpu);
  }
  return !section->has_damaged_note;
}

static void compare_notes(struct agreement *agreed, const struct elf_file *file, const char *name)
{
  for (EACH(section, file->sections))
    if (same_text(section->name, CCRH_NOTE_SECTION) && !compare_notes_of(agreed, name, section))
      report_error("%s has a damaged " CCRH_NOTE_SECTION, name);
}

/* GCC names itself in .comment. Without a note it has used its own convention. */
static void compare_stock_object(struct agreement *agreed, const struct elf_file *file)
{
  bool has_comment = false, has_code = false;
  for (EACH(section, file->sections)) {
    if (same_text(section->name, CCRH_NOTE_SECTION))
      return;
    has_comment |= same_text(section->name, ".comment");
    has_code |= (section->flags & SHF_EXECINSTR) && section->size;
  }
  if (has_comment && has_code)
    compare_note(agreed, file->name,
                 (struct ccrh_note){.unsaid = CCRH_EP_FIXED | CCRH_GP_FIXED | CCRH_PID});
}

void check_image_notes(const struct elf_file *image)
{
  compare_notes(&(struct agreement){0}, image, "the program with its -l libraries");
}

static unsigned core_of(const struct elf_section *section)
{
  struct ccrh_section parts;
  ccrh_parse_section(section->name, &parts);
  return parts.core == CCRH_COMMON_CORE ? CCRH_NO_CORE : parts.core;
}

static const char *function_at(const struct elf_file *file, const struct elf_section *section,
                               uint64_t offset)
{
  for (EACH(symbol, file->symbols))
    if (symbol->section == section && symbol->type == STT_FUNC &&
        offset - symbol->value < symbol->size)
      return format_text("'%s'", source_name(symbol->name));
  return "code";
}

/* A far call is an address and a jump through it, so code may not even take the address. */
static void check_calls(const struct program *program, const struct elf_file *file,
                        const struct elf_section *section)
{
  const struct elf_symbol *reported = NULL;
  for (EACH(relocation, section->relocations)) {
    const struct elf_symbol *target = &file->symbols.items[relocation->symbol];
    const struct elf_file *home = file;
    if (target->binding != STB_LOCAL) {
      const struct symbol *global = find_symbol(program, target->name);
      if (!global->definition)
        continue;
      target = global->definition;
      home = global->definer->file;
    }
    if (!target->section || !(target->section->flags & SHF_EXECINSTR) || target == reported ||
        core_of(target->section) == CCRH_NO_CORE || core_of(target->section) == core_of(section))
      continue;
    reported = target;
    report_error("%s: %s in %s, at offset 0x%x, %s %s in %s of %s, which belongs to another core",
                 file->name, function_at(file, section, relocation->offset), section->name,
                 relocation->offset,
                 ccrh_is_branch_relocation(relocation->type) ? "calls" : "calls or points to",
                 target->type == STT_SECTION
                     ? function_at(home, target->section, (uint32_t)relocation->addend)
                     : format_text("'%s'", source_name(target->name)),
                 target->section->name, home->name);
  }
}

/* The alias of a static is made from all that its file defines, so only a twin has it too. */
static void refuse_twin(const struct program *program, const struct object *object)
{
  for (EACH(symbol, object->file->symbols)) {
    if (!symbol->is_defined || symbol->binding == STB_LOCAL ||
        !strstr(symbol->name, CCRH_STATIC_INFIX))
      continue;
    const struct object *first = find_symbol(program, symbol->name)->definer;
    if (first == object)
      continue;
    report_error("%s and %s were compiled from the same code under the same file name, so short "
                 "access cannot tell their static '%s' apart; link only one, or rename one source",
                 first->file->name, object->file->name, source_name(symbol->name));
    return;
  }
}

struct declaration {
  const struct elf_file *file;
  const struct elf_section *section;
};

static const char *attribute_word(const struct ccrh_section *parts)
{
  return 1 + (parts->bss ? parts->attribute->bss_section : parts->attribute->section);
}

static void compare_declaration(const struct declaration *first, const struct elf_file *file,
                                const struct elf_section *section)
{
  struct ccrh_section expected, parts;
  describe_section(first->section, &expected);
  if (describe_section(section, &parts) &&
      (parts.attribute != expected.attribute || parts.bss != expected.bss))
    report_error("section %s is %s in %s, but %s in %s; give one of them another name",
                 section->name, attribute_word(&expected), first->file->name,
                 attribute_word(&parts), file->name);
  else if (first->section->declared->is_absolute && section != first->section && section->size &&
           first->section->size)
    report_error("%s and %s both have %s, which .org puts at 0x%08x", first->file->name, file->name,
                 section->name, (unsigned)first->section->declared->address);
}

static void compare_declarations(const struct program *program)
{
  struct table by_name = {0};
  for (EACH(object, program->objects))
    for (EACH(section, object->file->sections)) {
      if (!object->is_linked || !section->declared)
        continue;
      struct declaration *first = table_get(&by_name, section->name);
      if (first && first->section->size)
        continue;
      first = allocate(sizeof *first);
      *first = (struct declaration){object->file, section};
      table_put(&by_name, section->name, first);
    }
  for (EACH(object, program->objects))
    for (size_t i = 0; by_name.count && object->is_linked && i < object->file->sections.count;
         i++) {
      const struct elf_section *section = &object->file->sections.items[i];
      const struct declaration *first = table_get(&by_name, section->name);
      if (first)
        compare_declaration(first, object->file, section);
    }
}

void check_objects(const struct program *program)
{
  struct agreement agreed = {.names_files = true};
  for (EACH(object, program->objects)) {
    if (!object->is_linked)
      continue;
    compare_notes(&agreed, object->file, object->file->name);
    compare_stock_object(&agreed, object->file);
    refuse_twin(program, object);
    for (EACH(section, object->file->sections))
      if (is_code_of_one_core(section))
        check_calls(program, object->file, section);
  }
  compare_declarations(program);
  check_vendor_objects(program);
}
