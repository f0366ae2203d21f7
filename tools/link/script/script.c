/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The script has no MEMORY regions. Each group sets the location counter, and its sections follow
   in order. A section under -rom is written once, where it runs; its ROM half only reserves room,
   and leaves a symbol for the AT(). Each branch of an overlay sets the counter back to the
   overlay's start, and the overlay ends where its longest branch does. */
#include "link/script/script.h"

#include "base/report.h"
#include "link/layout/optimization.h"
#include "link/script/assertions.h"
#include "link/script/spared_inputs.h"
#include "link/script/offset_definitions.h"
#include "link/script/quoting.h"
#include "link/script/section_contents.h"
#include "link/script/symbols.h"
#include "object/gcc_sections.h"

#include <string.h>

struct writer {
  FILE *out;
  const struct layout *layout;
  unsigned marks;
  /* ld gives an input section to the first pattern that matches, so the wildcards for GCC's names
     must leave out these, which are still to come. */
  word_list later_sections;
};

static const char *rom_symbol(const struct section *section)
{
  return script_name(format_text("__ccrh.rom.%s", section->name));
}

static void write_rom_half(const struct writer *writer, const struct section *section)
{
  const char *name = script_name(section->ram_name);
  fprintf(writer->out, "  . = ALIGN(ALIGNOF(%s));\n  %s = ABSOLUTE(.);\n  . += SIZEOF(%s);\n", name,
          rom_symbol(section), name);
}

static unsigned alignment_of(const struct section *section)
{
  if (section->forced_alignment)
    return section->forced_alignment;
  /* Stated in the script, since --gc-sections may drop the one input that has this alignment. It
     keeps all of a declared section, which align= or .org may have given a lesser one. */
  return section->parts.attribute && !section->declared ? ccrh_section_alignment(&section->parts)
                                                        : 1;
}

static void write_section(struct writer *writer, const struct section *section)
{
  word_list *later = &writer->later_sections;
  if (later->count && later->items[0] == section->name)
    *later = (word_list){later->items + 1, later->count - 1};

  const char *name = script_name(output_name(section));
  fprintf(writer->out, "  %s%s : AT(%s)", name,
          section->reserved && section->content == CONTENT_BSS ? " (NOLOAD)" : "",
          section->ram_name ? rom_symbol(section) : format_text("ADDR(%s)", name));
  if (alignment_of(section) > 1)
    fprintf(writer->out, " ALIGN(%u)", alignment_of(section));
  fputs("\n  {\n", writer->out);
  write_contents(writer->out, writer->layout, section, later);
  fputs("  }\n", writer->out);
}

static unsigned write_mark(struct writer *writer)
{
  fprintf(writer->out, "  __ccrh.overlay.%u = ABSOLUTE(.);\n", ++writer->marks);
  return writer->marks;
}

/* Writes up to the end of the group or of the open overlay, and returns the slot after that. */
static const struct slot *write_slots(struct writer *writer, const struct slot *slot,
                                      const struct slot *end, unsigned start_mark)
{
  VECTOR(unsigned) branch_ends = {0};
  while (slot != end) {
    const struct slot *current = slot++;
    if (current->kind == START_OVERLAY_END)
      break;
    if (current->kind == START_OVERLAY) {
      slot = write_slots(writer, slot, end, write_mark(writer));
    } else if (current->kind == START_BRANCH) {
      APPEND(branch_ends, write_mark(writer));
      fprintf(writer->out, "  . = __ccrh.overlay.%u;\n", start_mark);
    } else if (current->half == ROM_HALF) {
      write_rom_half(writer, current->section);
    } else {
      write_section(writer, current->section);
    }
  }
  for (EACH(mark, branch_ends))
    fprintf(writer->out, "  . = MAX(ABSOLUTE(.), __ccrh.overlay.%u);\n", *mark);
  return slot;
}

static bool has_gcc_prefix(const char *name)
{
  for (size_t i = 0; i < gcc_section_count; i++)
    if (strncmp(name, gcc_sections[i].name, strcspn(gcc_sections[i].name, "*")) == 0)
      return true;
  return false;
}

/* ccrh-size finds them there. */
static void write_statements(FILE *out, const statement_list *statements)
{
  if (!statements->count)
    return;
  fputs("\n  " STATEMENTS_SECTION " 0 (INFO) :\n  {\n", out);
  for (EACH(statement, *statements)) {
    for (const char *letter = statement->text; *letter; letter++)
      fprintf(out, " BYTE(%u)", (unsigned char)*letter);
    fputs(" BYTE(0)\n", out);
  }
  fputs("  }\n", out);
}

static void write_groups(FILE *out, const struct layout *layout, bool marks_ends)
{
  struct writer writer = {.out = out, .layout = layout};
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots))
      if (slot->section && slot->half == RUN_HALF && has_gcc_prefix(slot->section->name))
        APPEND(writer.later_sections, slot->section->name);

  fputs("\nSECTIONS\n{\n", out);
  for (EACH(group, layout->groups)) {
    fprintf(out, "%s  . = 0x%08x;\n", group == layout->groups.items ? "" : "\n", group->address);
    if (group->slots.count)
      write_slots(&writer, group->slots.items, group->slots.items + group->slots.count, 0);
    if (marks_ends)
      fprintf(out, "  %s = ABSOLUTE(.);\n", group_end_symbol(layout, group));
  }
  write_statements(out, &layout->options->checks.statements);
  fputs("}\n", out);
}

void write_script(FILE *out, const struct layout *layout, bool stands_alone)
{
  if (stands_alone && layout->options->requests.guards_overrun)
    report_error("-overrun_fetch goes by the addresses of a link, so --script cannot have it");
  write_script_heading(out);
  write_groups(out, layout, stands_alone);
  write_spared_inputs(out, layout);
  write_symbols(out, layout);
  if (stands_alone)
    write_assertions(out, layout);
  write_offsets(out, layout->program,
                (struct offset_context){.ends_script = true,
                                        .may_drop = stands_alone || drops_sections(layout)});
}
