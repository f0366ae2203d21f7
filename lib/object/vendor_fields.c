/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An address or a branch gets ld's own relocation for its field. Any other value, and any whose
   range must be checked, becomes a computed symbol, as in the objects of ccrh-as. */
#include "object/vendor_fields.h"

#include "base/report.h"
#include "base/table.h"
#include "ccrh/computed_symbol.h"
#include "ccrh/offset_symbol.h"
#include "isa/vendor_relocations.h"
#include "object/vendor_facts.h"

#include <inttypes.h>
#include <string.h>

struct converter {
  struct elf_file *file;
  struct elf_section *section;
  unsigned char *bytes; /* the section's */
  struct table added;   /* the numbers of the symbols that were added */
  uint64_t file_hash;
};

static uint32_t add_symbol(struct converter *converter, struct elf_symbol symbol)
{
  uint32_t *number = table_get(&converter->added, symbol.name);
  if (!number) {
    number = allocate(sizeof *number);
    *number = (uint32_t)converter->file->symbols.count;
    symbol.binding = STB_GLOBAL;
    APPEND(converter->file->symbols, symbol);
    table_put(&converter->added, symbol.name, number);
  }
  return *number;
}

/* FNV-1a of the file's name, which keeps the aliases of two objects apart, and of all its symbols,
   since two members of a library may have one name. */
static uint64_t hash_of(const struct elf_file *file)
{
  uint64_t hash = 0xcbf29ce484222325;
  for (size_t i = 0; i < file->symbols.count; i++)
    for (const char *letter = i ? file->symbols.items[i].name : file->name; *letter; letter++)
      hash = (hash ^ (unsigned char)*letter) * 0x100000001b3;
  return hash;
}

/* A script sees only global symbols, and a formula has no way to quote a sign. */
static const char *visible_name(struct converter *converter, uint32_t number)
{
  struct elf_symbol symbol = converter->file->symbols.items[number];
  if (symbol.binding != STB_LOCAL)
    return strpbrk(symbol.name, "+-") ? NULL : symbol.name;
  symbol.name =
      format_text("%.*s" CCRH_STATIC_INFIX "%016" PRIx64 "_%u", (int)strcspn(symbol.name, "+-@"),
                  symbol.name, converter->file_hash, number);
  symbol.type = STT_NOTYPE;
  add_symbol(converter, symbol);
  return symbol.name;
}

static void emit(struct converter *converter, uint32_t offset, enum rh850_relocation type,
                 uint32_t symbol, uint32_t addend)
{
  APPEND(converter->section->relocations,
         (struct elf_relocation){offset, type, symbol, (int32_t)addend});
}

static const char *describe(const struct converter *converter, const struct elf_relocation *entry,
                            const char *problem)
{
  return format_text("the relocation of type 0x%x at %s+0x%x %s", entry->type,
                     converter->section->name, entry->offset, problem);
}

static void refuse(struct converter *converter, const struct elf_relocation *entry,
                   const char *problem)
{
  if (!converter->file->vendor->refusal)
    converter->file->vendor->refusal = describe(converter, entry, problem);
}

static bool needs_formula(const struct vendor_relocation *kind, const struct elf_symbol *target,
                          int32_t addend)
{
  /* A debug section is at address 0. */
  if (kind->origin == FROM_SECTION)
    return !target->section || (target->section->flags & SHF_ALLOC);
  /* ld adds in 64 bits, and gets this half wrong if the sum wraps far around. */
  if (kind->type == R_V810_WHI1)
    return addend < INT16_MIN || addend > INT16_MAX;
  return kind->is_checked || kind->origin == FROM_GP || kind->origin == FROM_EP;
}

static struct ccrh_formula formula_of(const struct vendor_relocation *kind,
                                      const struct vendor_field *field, int32_t addend)
{
  return (struct ccrh_formula){.addend = (uint32_t)addend,
                               .base = kind->origin == FROM_GP   ? CCRH_BASE_GP
                                       : kind->origin == FROM_EP ? CCRH_BASE_EP
                                                                 : CCRH_BASE_R0,
                               .is_in_section = kind->origin == FROM_SECTION,
                               .form = kind->is_checked ? field->form : CCRH_FORM_32};
}

static void fill_field(struct converter *converter, const struct elf_relocation *entry,
                       const struct vendor_relocation *kind, const struct vendor_field *field)
{
  const struct elf_symbol target = converter->file->symbols.items[entry->symbol];
  uint32_t start = entry->offset - field->lead, symbol = entry->symbol,
           addend = (uint32_t)entry->addend;
  if (!field->steps[0].type) {
    if (target.section != converter->section || target.binding == STB_WEAK)
      refuse(converter, entry, "is a branch out of its section, which GNU ld cannot link");
    else if (!fill_branch(kind->type, converter->bytes + start,
                          (int64_t)target.value + entry->addend - start))
      refuse(converter, entry, "is a branch to an odd address, or out of its reach");
    return;
  }
  if (needs_formula(kind, &target, entry->addend)) {
    const char *name = visible_name(converter, symbol);
    if (!name || !symbol) {
      refuse(converter, entry, "has a symbol that a linker script cannot name");
      return;
    }
    /* A formula neither takes its symbol from an archive nor saves it from --gc-sections. */
    emit(converter, start, R_V810_NONE, symbol, 0);
    struct ccrh_formula formula = formula_of(kind, field, entry->addend);
    symbol = add_symbol(
        converter,
        (struct elf_symbol){.name = format_text("%s+%s", ccrh_formula_prefix(&formula), name)});
    addend = 0;
  }
  for (size_t i = 0; i < CCRH_COUNT(field->steps) && field->steps[i].type; i++) {
    /* ld counts a distance from the field, and rlink from the instruction. */
    unsigned at = field->steps[i].at;
    emit(converter, start + at, field->steps[i].type, symbol,
         addend + (kind->origin == FROM_INSTRUCTION ? at : 0));
  }
}

static bool convert_relocation(struct converter *converter, const struct elf_relocation *entry)
{
  const struct elf_section *section = converter->section;
  const struct elf_symbol *target = &converter->file->symbols.items[entry->symbol];
  if (entry->type == R_V800_NONE || entry->type == R_V810_NONE)
    return true;
  if (section->type != SHT_PROGBITS || entry->offset >= section->size ||
      (entry->symbol && target->binding == STB_LOCAL && !target->is_defined))
    return report_error("%s: %s", converter->file->name, describe(converter, entry, "is damaged"));
  const struct vendor_relocation *kind = find_vendor_relocation(entry->type);
  const struct vendor_field *field =
      kind ? find_vendor_field(kind, converter->bytes, section->size, entry->offset) : NULL;
  if (field)
    fill_field(converter, entry, kind, field);
  else
    refuse(converter, entry,
           kind ? "is not at an empty field of an instruction that suits it"
                : "is of a kind that is not known");
  return true;
}

/* Only ld knows which members the C library or LTO code needs. A reference that nothing defines
   stops it from linking a refused one. */
static void poison(struct converter *converter)
{
  uint32_t symbol =
      add_symbol(converter, (struct elf_symbol){.name = "ccrh_link_refuses_this_member"});
  for (EACH(section, converter->file->sections)) {
    converter->section = section;
    if (section->type == SHT_PROGBITS && takes_memory(section))
      emit(converter, 0, R_V810_NONE, symbol, 0);
  }
}

bool convert_relocations(struct elf_file *file)
{
  struct converter converter = {.file = file, .file_hash = hash_of(file)};
  for (EACH(section, file->sections)) {
    __typeof__(section->relocations) old = section->relocations;
    if (!old.count)
      continue;
    section->relocations = (__typeof__(old)){0};
    converter.section = section;
    if (section->type == SHT_PROGBITS)
      section->bytes = converter.bytes = (unsigned char *)copy_span(
          (struct ccrh_span){(const char *)section->bytes, section->size});
    for (EACH(entry, old))
      if (!convert_relocation(&converter, entry))
        return false;
  }
  if (file->vendor->refusal)
    poison(&converter);
  return true;
}
