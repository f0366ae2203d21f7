/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "object/vendor_object.h"

#include "base/c_string.h"
#include "base/report.h"
#include "object/gcc_sections.h"
#include "object/vendor_facts.h"
#include "object/vendor_fields.h"

#include <string.h>

/* As in binutils' include/elf/v850.h. */
#define SHT_RENESAS_IOP SHT_LOUSER
#define SHF_RENESAS_ABS 0x80000000u
enum {
  SHF_GP_RELATIVE = 0x10000000,
  SHF_EP_RELATIVE = 0x20000000,
  SHF_R0_RELATIVE = 0x40000000,
  STT_RENESAS_ENTRY = 14
};

enum { PLAIN_FLAGS = SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR, MOST_SECTIONS = 30000 };

bool is_vendor_object(const struct elf_file *file)
{
  if (file->type != ET_REL || file->machine != EM_V800)
    return false;
  for (EACH(section, file->sections)) {
    const char *tool =
        same_text(section->name, VERSION_SECTION) ? (const char *)section->bytes : NULL;
    if (section->type == SHT_RENESAS_IOP ||
        (tool && (starts_with(tool, "CC-RH") || starts_with(tool, "AS-RH"))))
      return true;
  }
  return false;
}

/* The tables, which are written anew, and what is meant for rlink alone. */
static bool is_dropped(const struct elf_section *section)
{
  return !(section->flags & SHF_ALLOC) &&
         (section->type == SHT_NULL || section->type == SHT_SYMTAB || section->type == SHT_STRTAB ||
          section->type == SHT_RELA || section->type == SHT_RENESAS_IOP ||
          same_text(section->name, VERSION_SECTION) ||
          same_text(section->name, RENESAS_NOTE_SECTION));
}

static bool check_section(const struct elf_file *file, const struct elf_section *section)
{
  uint64_t known =
      PLAIN_FLAGS | SHF_GP_RELATIVE | SHF_EP_RELATIVE | SHF_R0_RELATIVE | SHF_RENESAS_ABS;
  if ((section->type != SHT_PROGBITS && section->type != SHT_NOBITS) || (section->flags & ~known) ||
      (section->address && !(section->flags & SHF_RENESAS_ABS)))
    return report_error("%s: section %s has the type 0x%x, the flags 0x%x and the address 0x%x, "
                        "whose meaning is not known",
                        file->name, section->name, section->type, (unsigned)section->flags,
                        (unsigned)section->address);
  if (!*section->name || strchr(section->name, ' ') ||
      (section->alignment & (section->alignment - 1)) ||
      (section->type == SHT_PROGBITS && !section->bytes))
    return report_error("%s: section '%s' is damaged", file->name, section->name);
  return true;
}

/* The word of Renesas assembly that comes nearest to the section's flags. */
static const char *attribute_by_flags(const struct elf_section *section)
{
  if (!(section->flags & SHF_WRITE))
    return section->flags & SHF_EXECINSTR ? "text" : "const";
  const char *base = section->flags & SHF_GP_RELATIVE   ? "s"
                     : section->flags & SHF_EP_RELATIVE ? "e"
                                                        : "";
  return format_text("%s%s", base, section->type == SHT_NOBITS && section->size ? "bss" : "data");
}

/* Null where the name tells all. A name like GCC's must not be taken for one of them. */
static const struct ccrh_section_note *declaration_of(const struct elf_section *section)
{
  struct ccrh_section parts;
  bool is_absolute = section->flags & SHF_RENESAS_ABS;
  bool hides_base = (section->flags & (SHF_GP_RELATIVE | SHF_EP_RELATIVE)) &&
                    !ccrh_parse_section(section->name, &parts);
  if (!takes_memory(section) || !(is_absolute || hides_base || find_gcc_section(section->name)))
    return NULL;
  struct ccrh_section_note *note = allocate(sizeof *note);
  *note = (struct ccrh_section_note){.name = ccrh_span_of(section->name),
                                     .is_absolute = is_absolute,
                                     .address = (uint32_t)section->address};
  note->attribute =
      ccrh_find_assembly_attribute(ccrh_span_of(attribute_by_flags(section)), &note->is_bss);
  return note;
}

static struct elf_section converted_section(struct elf_section section)
{
  section.declared = declaration_of(&section);
  section.flags &= PLAIN_FLAGS;
  section.address = 0;
  /* An empty .data has no contents either, and ld would warn when the next one has some. */
  struct ccrh_section parts;
  if (!section.size && ccrh_parse_section(section.name, &parts) && !parts.bss)
    section.type = SHT_PROGBITS;
  return section;
}

static struct elf_section note_section(const struct elf_file *file)
{
  struct elf_section notes = {.name = CCRH_NOTE_SECTION, .type = SHT_NOTE, .alignment = 4};
  APPEND(notes.notes, (struct elf_note){CCRH_NOTE_TYPE, {file->vendor->note_text, CCRH_NOTE_SIZE}});
  for (EACH(section, file->sections))
    if (section->declared) {
      const char *text = ccrh_section_note_text(section->declared);
      APPEND(notes.notes, (struct elf_note){CCRH_SECTION_NOTE_TYPE, {text, strlen(text) + 1}});
    }
  return notes;
}

/* Its value would then be an address, and not the offset that ELF asks for. */
static bool is_beyond_absolute_section(const struct elf_symbol *symbol)
{
  return symbol->section && (symbol->section->flags & SHF_RENESAS_ABS) &&
         symbol->value > symbol->section->size;
}

static bool convert_symbol(const struct elf_file *file, struct elf_symbol *symbol)
{
  bool is_local = symbol->binding == STB_LOCAL;
  if (symbol->type == STT_RENESAS_ENTRY)
    symbol->type = STT_FUNC;
  if (symbol->type == STT_SECTION && symbol->section)
    symbol->name = symbol->section->name;
  if (symbol->binding > STB_WEAK || symbol->type > STT_FILE || symbol->is_common ||
      (symbol->is_defined && !symbol->section && !symbol->is_absolute))
    return report_error("%s: the symbol '%s' is of a kind that is not known", file->name,
                        symbol->name);
  if ((!is_local && (!*symbol->name || symbol->type >= STT_SECTION ||
                     (symbol->section && is_dropped(symbol->section)))) ||
      (symbol->type == STT_SECTION && (!symbol->section || symbol->value)) ||
      is_beyond_absolute_section(symbol))
    return report_error("%s: the symbol '%s' is damaged", file->name, symbol->name);
  return true;
}

/* The symbols keep their numbers. Those of a dropped section become undefined. */
static bool convert_sections(struct elf_file *file)
{
  const struct elf_section *old = file->sections.items;
  size_t old_count = file->sections.count;
  size_t *new_index = allocate(old_count * sizeof *new_index);
  file->sections.items = NULL;
  file->sections.count = 0;
  APPEND(file->sections, (struct elf_section){.name = ""});
  for (size_t i = 1; i < old_count; i++) {
    if (is_dropped(&old[i]))
      continue;
    if (!check_section(file, &old[i]))
      return false;
    new_index[i] = file->sections.count;
    APPEND(file->sections, converted_section(old[i]));
  }
  struct elf_section notes = note_section(file);
  APPEND(file->sections, notes);
  for (EACH(symbol, file->symbols)) {
    size_t index = symbol->section ? new_index[symbol->section - old] : 0;
    symbol->section = index ? &file->sections.items[index] : NULL;
    symbol->is_defined = index || symbol->is_absolute;
  }
  return true;
}

bool convert_vendor_object(struct elf_file *file)
{
  if (file->sections.count > MOST_SECTIONS)
    return report_error("%s has more than %d sections", file->name, MOST_SECTIONS);
  if (!file->symbols.count || file->symbols.items[0].binding != STB_LOCAL ||
      file->symbols.items[0].is_defined)
    return report_error("%s has a damaged symbol table", file->name);
  for (EACH(symbol, file->symbols))
    if (!convert_symbol(file, symbol))
      return false;
  file->vendor = read_vendor_facts(file);
  return file->vendor && convert_sections(file) && convert_relocations(file);
}
