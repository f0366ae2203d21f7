/* SPDX-License-Identifier: GPL-3.0-or-later */
/* rlink looks only into objects that were compiled with -goptimize. Here that consent is
   -ffunction-sections or -fdata-sections, and every other object is kept whole. Addresses are not
   known yet, so what rlink spares by its address is spared by its group. */
#include "link/layout/optimization.h"

#include "base/c_string.h"
#include "base/report.h"
#include "link/options/inputs.h"
#include "object/gcc_sections.h"
#include "object/vendor_facts.h"

#include <ctype.h>
#include <string.h>

bool drops_sections(const struct layout *layout)
{
  return layout->drops_unused || collects_garbage(layout->options);
}

static bool is_named_after(const struct elf_symbol *symbol)
{
  const char *name = symbol->section->name, *dot = strrchr(name, '.');
  return dot && dot != name && *symbol->name == '_' && same_text(dot + 1, symbol->name + 1);
}

/* Such an object has sections of one name whether or not its parts were compiled in pieces. */
static bool is_partial_link(const struct elf_file *file)
{
  size_t sources = 0, notes = 0;
  for (EACH(symbol, file->symbols))
    sources += symbol->type == STT_FILE;
  for (EACH(section, file->sections))
    notes += same_text(section->name, RENESAS_NOTE_SECTION);
  return sources > 1 || notes > 1;
}

/* The plugin's pieces share their name, and GCC's own have that of their function or variable. */
static bool is_in_pieces(const struct elf_file *file)
{
  if (file->vendor || is_partial_link(file))
    return false;
  struct table names = {0};
  for (EACH(section, file->sections)) {
    if (!(section->flags & SHF_ALLOC))
      continue;
    if (table_get(&names, section->name))
      return true;
    table_put(&names, section->name, section);
  }
  for (EACH(symbol, file->symbols))
    if (symbol->section && gcc_section_of(symbol->section) && is_named_after(symbol))
      return true;
  return false;
}

static const struct section *output_of(const struct layout *layout, const struct elf_section *input)
{
  const struct section *own = find_section(layout, input->name);
  const struct gcc_section *gcc = gcc_section_of(input);
  return gcc && !(own && own->has_inputs) ? find_section(layout, gcc->home) : own;
}

/* Spares what FILE has in SECTION, and returns whether there is any. */
static bool spare_part(struct layout *layout, const struct elf_file *file,
                       const struct section *section)
{
  struct table seen = {0};
  for (EACH(input, file->sections))
    if ((input->flags & SHF_ALLOC) && output_of(layout, input) == section &&
        !table_get(&seen, input->name)) {
      table_put(&seen, input->name, input);
      APPEND(layout->spared_inputs, (struct spared_input){file, input->name});
    }
  return seen.count;
}

static bool spare_section(struct layout *layout, const struct chosen_name *request)
{
  struct section *section = find_section(layout, request->name);
  bool is_found = section && !request->file;
  if (is_found)
    section->is_kept = true;
  for (EACH(object, layout->program->objects)) {
    const struct elf_file *file = object->file;
    if (section && request->file &&
        names_file(request->file, file->member ? file->member : file->name))
      is_found |= spare_part(layout, file, section);
  }
  return is_found;
}

static bool has_bytes(const struct group *group)
{
  for (EACH(slot, group->slots))
    if (slot->section && slot->section->size && slot->section->is_kept)
      return true;
  return false;
}

/* A group ends before the next one that is sure to have bytes. */
static void spare_addresses(const struct layout *layout, struct address_span span)
{
  uint32_t lowest = 0;
  for (EACH(group, layout->groups))
    if (lowest < group->address && group->address <= span.first && has_bytes(group))
      lowest = group->address;
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots))
      if (slot->section && lowest <= group->address && group->address <= span.last)
        slot->section->is_kept = true;
}

/* Returns whether every name was found. */
static bool spare_forbidden(struct layout *layout)
{
  const struct requests *requests = &layout->options->requests;
  bool is_sound = true;
  for (EACH(name, requests->spared_symbols))
    if (!is_defined(layout->program, *name)) {
      report_warning("-symbol_forbid: no input defines the global symbol %s", *name);
      is_sound = false;
    }
  for (EACH(request, requests->spared_sections))
    if (!spare_section(layout, request)) {
      report_warning("-section_forbid: %s has no section %s",
                     request->file ? request->file : "the program", request->name);
      is_sound = false;
    }
  for (EACH(span, requests->spared_addresses))
    spare_addresses(layout, *span);
  return is_sound;
}

static void spare_sections_before(const struct layout *layout, const struct section *section)
{
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots)) {
      if (slot->section != section || slot->half != RUN_HALF)
        continue;
      for (const struct slot *earlier = group->slots.items; earlier != slot; earlier++)
        if (earlier->section)
          earlier->section->is_kept = true;
      for (EACH(lower, layout->groups))
        for (EACH(other, lower->slots))
          if (other->section && lower->address < group->address)
            other->section->is_kept = true;
    }
}

static void spare_entry_block(struct layout *layout)
{
  const struct symbol *entry = find_symbol(layout->program, layout->options->entry);
  const struct elf_section *input = entry && entry->definition ? entry->definition->section : NULL;
  const struct section *section = input ? output_of(layout, input) : find_section(layout, ".text");
  spare_sections_before(layout, section);
  /* An entry that no input defines is the start-up code's, which comes first in .text. */
  for (EACH(object, layout->program->objects)) {
    if (input && object->is_linked)
      spare_part(layout, object->file, section);
    if (!input || object == entry->definer)
      break;
  }
}

static const char *obstacle(const struct layout *layout)
{
  const struct link_options *options = layout->options;
  if (!options->entry || isdigit((unsigned char)*options->entry))
    return "it needs -entry=SYMBOL";
  if (layout->program->before_lto)
    return "the objects have LTO code; use --gc-sections";
  if (options->requests.has_start_parentheses)
    return "-start has an overlay in parentheses";
  for (EACH(pair, options->defines))
    if (same_text(pair->left, options->entry))
      return "the entry symbol comes from -define";
  for (EACH(object, layout->program->objects))
    if (object->is_linked && is_in_pieces(object->file))
      return NULL;
  return "no object was compiled with -ffunction-sections or -fdata-sections";
}

void plan_optimization(struct layout *layout)
{
  const struct requests *requests = &layout->options->requests;
  if (collects_garbage(layout->options)) {
    spare_forbidden(layout);
    return;
  }
  if (!(requests->mentions_optimize ? requests->optimizes : layout->options->is_like_rlink))
    return;
  const char *reason = obstacle(layout);
  if (!reason && !spare_forbidden(layout))
    reason = "what it must spare was not found";
  if (reason) {
    if (!layout->options->is_like_rlink)
      report_note("-optimize drops nothing: %s", reason);
    return;
  }
  layout->drops_unused = true;
  for (EACH(object, layout->program->objects))
    if (object->is_linked && !is_in_pieces(object->file))
      APPEND(layout->spared_inputs, (struct spared_input){object->file, NULL});
  if (!requests->optimizes_entry_block)
    spare_entry_block(layout);
}
