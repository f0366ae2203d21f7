/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/graph_context.h"

#include "base/c_string.h"
#include "base/wildcard.h"
#include "host/command.h"
#include "link/layout/extents.h"

#include <string.h>

bool is_in_flash(const struct graph_check *check, const struct area *area, uint32_t address)
{
  const struct section *section = area ? find_section(check->layout, area->section->name) : NULL;
  const struct range *range = memory_at(check->layout, address);
  if (area && (!area->is_constant || (section && section->ram_name)))
    return false;
  return !range || range->type == MEMORY_ROM;
}

bool is_self_contained(const struct graph_check *check, const struct area *area)
{
  const word_list *patterns = &check->layout->options->checks.self_contained;
  const struct section *section = find_section(check->layout, area->section->name);
  return any_wildcard_matches(patterns, area->section->name) ||
         (section && any_wildcard_matches(patterns, section->name));
}

function_note_list find_function_notes(const struct elf_file *image, enum ccrh_function_fact fact)
{
  function_note_list found = {0};
  struct ccrh_function_note parsed;
  for (EACH(section, image->sections))
    for (EACH(note, section->notes))
      if (note->type == CCRH_FUNCTION_NOTE_TYPE &&
          ccrh_parse_function_note(note->descriptor, &parsed) && parsed.fact == fact)
        APPEND(found, parsed);
  return found;
}

static bool has_line_table(const struct elf_file *image)
{
  for (EACH(section, image->sections))
    if (same_text(section->name, ".debug_line"))
      return true;
  return false;
}

/* addr2line has question marks for what it does not know, and may add " (discriminator 1)". */
static const char *as_prefix(const char *answer)
{
  const char *colon = strrchr(answer, ':');
  if (!colon || colon[1] < '1' || colon[1] > '9')
    return "";
  return format_text("%.*s: ", (int)(colon + 1 + strspn(colon + 1, "0123456789") - answer), answer);
}

word_list find_source_lines(const struct graph_check *check, const address_list *sites)
{
  word_list answers = {0}, lines = {0};
  if (sites->count && has_line_table(check->graph->areas.image)) {
    word_list command = binutil_command(&check->layout->options->toolchain, "addr2line");
    ADD_WORDS(&command, "-e", as_operand(check->image_path));
    for (EACH(site, *sites))
      APPEND(command, format_text("0x%x", *site));
    answers = lines_printed_by(command);
  }
  for (size_t i = 0; i < sites->count; i++) {
    /* An address does not say which branch of an overlay it is in. */
    const struct area *area = code_area_at(&check->graph->areas, NULL, sites->items[i]);
    bool is_known = answers.count == sites->count && area && !area->is_overlaid;
    APPEND(lines, is_known ? as_prefix(answers.items[i]) : "");
  }
  return lines;
}
