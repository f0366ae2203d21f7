/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under -rom, ld's image has one section, with the name of the half in RAM. The half in ROM is its
   load address, and only the symbols for that half's start and end still tell its name. */
#include "link/image/linked_image.h"

#include "base/c_string.h"
#include "base/report.h"

static const char START_PREFIX[] = "__s", END_PREFIX[] = "__e";
enum { PREFIX_LENGTH = sizeof START_PREFIX - 1 };

static bool has_contents(const struct elf_section *section)
{
  return takes_memory(section) && section->type != SHT_NOBITS;
}

static struct image_piece piece_of(const struct elf_section *section, const char *origin)
{
  return (struct image_piece){section->load_address, section->load_address + section->size,
                              section->bytes, origin, section};
}

void add_linked_file(struct memory_image *image, const struct elf_file *file)
{
  APPEND(image->linked_files, (struct elf_file *)file);
  if (!image->entry)
    image->entry = file->entry;
  for (EACH(section, file->sections)) {
    if (!has_contents(section))
      continue;
    if (!section->bytes || section->load_address >= ADDRESS_SPACE ||
        section->load_address + section->size > ADDRESS_SPACE)
      report_error("the section %s of %s is damaged", section->name, file->name);
    else
      APPEND(image->pieces, piece_of(section, section->name));
  }
}

static const struct elf_symbol *find_edge(const struct elf_file *file, const char *prefix,
                                          const char *name)
{
  for (EACH(symbol, file->symbols))
    if (starts_with(symbol->name, prefix) && same_text(symbol->name + PREFIX_LENGTH, name))
      return symbol;
  return NULL;
}

static bool is_copied(const struct elf_section *section)
{
  return has_contents(section) && section->load_address != section->address;
}

bool section_has_name(const struct elf_file *file, const struct elf_section *section,
                      const char *name)
{
  if (same_text(section->name, name))
    return true;
  if (!is_copied(section))
    return false;
  const struct elf_symbol *start = find_edge(file, START_PREFIX, name);
  const struct elf_symbol *end = find_edge(file, END_PREFIX, name);
  return start && end && start->value == section->load_address &&
         end->value == start->value + section->size;
}

static bool has_edges(const struct elf_file *file, const char *name)
{
  return find_edge(file, START_PREFIX, name) && find_edge(file, END_PREFIX, name);
}

bool is_section_edge(const struct elf_file *file, const char *symbol)
{
  /* Capitals mark the spelling for C. */
  if (starts_with(symbol, "__S") || starts_with(symbol, "__E"))
    return find_edge(file, "__S", symbol + PREFIX_LENGTH) &&
           find_edge(file, "__E", symbol + PREFIX_LENGTH);
  return (starts_with(symbol, START_PREFIX) || starts_with(symbol, END_PREFIX)) &&
         has_edges(file, symbol + PREFIX_LENGTH);
}

bool require_section(const struct memory_image *image, const char *option, const char *name)
{
  for (EACH(file, image->linked_files)) {
    for (EACH(section, (*file)->sections))
      if (same_text(section->name, name))
        return true;
    /* ld leaves an empty section out. */
    if (has_edges(*file, name))
      return true;
  }
  return report_error("%s: the image has no section %s%s", option, name,
                      image->linked_files.count ? "" : "; S-record and HEX files have none");
}

void add_named_section(const struct memory_image *image, const char *option, const char *name,
                       piece_list *pieces)
{
  if (!require_section(image, option, name))
    return;
  for (EACH(file, image->linked_files))
    for (EACH(section, (*file)->sections)) {
      if (!has_contents(section) || !section_has_name(*file, section, name))
        continue;
      if (is_copied(section) && same_text(section->name, name) && has_edges(*file, name))
        report_error("%s: %s is in RAM; name its section in ROM, the left side of -rom", option,
                     name);
      else
        APPEND(*pieces, piece_of(section, name));
    }
}
