/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An output section takes the inputs of its own name, and those of GCC's names whose home it is.
   Some also get what GCC's own script would supply, or the rows of a start-up table. */
#include "link/script/section_contents.h"

#include "base/c_string.h"
#include "link/layout/bases.h"
#include "link/script/quoting.h"
#include "object/gcc_sections.h"

#include <string.h>

static const char CALL_TABLE[] = "    PROVIDE(__ctbp = .);\n"
                                 "    *(.call_table_data)\n"
                                 "    *(.call_table_text)\n";

/* The symbols are aligned and the section is not, so that empty tables add no padding. */
static const char CONSTRUCTORS[] =
    "    KEEP(*(.eh_frame))\n"
    "    PROVIDE(___ctors = ALIGN(4));\n"
    "    KEEP(*(.ctors)) KEEP(*(SORT(.ctors.*)))\n"
    "    PROVIDE(___ctors_end = ALIGN(4));\n"
    "    PROVIDE(___dtors = ALIGN(4));\n"
    "    KEEP(*(.dtors)) KEEP(*(SORT(.dtors.*)))\n"
    "    PROVIDE(___dtors_end = ALIGN(4));\n"
    "    PROVIDE(___init_array_start = ALIGN(4));\n"
    "    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*))) KEEP(*(.init_array))\n"
    "    PROVIDE(___init_array_end = ALIGN(4));\n"
    "    PROVIDE(___fini_array_start = ALIGN(4));\n"
    "    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*))) KEEP(*(.fini_array))\n"
    "    PROVIDE(___fini_array_end = ALIGN(4));\n";

static void add_gcc_patterns(word_list *patterns, const char *home, const word_list *exceptions)
{
  for (size_t i = 0; i < gcc_section_count; i++) {
    const struct gcc_section *gcc = &gcc_sections[i];
    if (gcc->is_table || !same_text(gcc->home, home))
      continue;
    struct ccrh_span prefix = {gcc->name, strcspn(gcc->name, "*")};
    word_list more = {(const char *[]){gcc->name}, 1};
    if (gcc->name[prefix.length])
      more = patterns_except(copy_span(prefix), exceptions);
    for (EACH(pattern, more))
      APPEND(*patterns, *pattern);
  }
}

/* One statement for all patterns, so that the inputs keep their order. */
static void write_patterns(FILE *out, const word_list *patterns, bool is_kept)
{
  if (!patterns->count)
    return;
  int column = fprintf(out, "    %s*(", is_kept ? "KEEP(" : "");
  for (EACH(pattern, *patterns)) {
    if (pattern != patterns->items)
      column = column > 80 ? fprintf(out, "\n      ") : column + fprintf(out, " ");
    column += fprintf(out, "%s", *pattern);
  }
  fputs(is_kept ? "))\n" : ")\n", out);
}

/* Where the program has no .sdata or .sbss, the name stands for the C library's alone. */
static bool is_left_to_library(const struct layout *layout, const char *name)
{
  if (!same_text(name, ".sdata") && !same_text(name, ".sbss"))
    return false;
  const struct section *section = find_section(layout, name);
  return !section || !section->size;
}

static void write_small_data(FILE *out, const struct layout *layout, const word_list *exceptions)
{
  word_list patterns = {0}, by_kind[2] = {{0}};
  if (is_left_to_library(layout, ".sdata"))
    APPEND(patterns, ".sdata");
  if (is_left_to_library(layout, ".sbss"))
    APPEND(patterns, ".sbss");
  add_gcc_patterns(&patterns, SMALL_DATA_HOME, exceptions);
  /* ld warns when a section starts without contents and then gets some. */
  for (EACH(pattern, patterns)) {
    const char *name = *pattern + (**pattern == '"');
    bool is_bss = starts_with(name, ".sbss") || same_text(name, ".scommon");
    APPEND(by_kind[is_bss], *pattern);
  }
  fputs("    " SMALL_DATA_START " = .;\n", out);
  write_patterns(out, &by_kind[false], false);
  write_patterns(out, &by_kind[true], false);
  fputs("    " SMALL_DATA_END " = .;\n", out);
}

static void write_copy_row(FILE *out, const struct section *section)
{
  const char *name = script_name(section->ram_name);
  fprintf(out, "    LONG(LOADADDR(%s)) LONG(LOADADDR(%s) + SIZEOF(%s)) LONG(ADDR(%s))\n", name,
          name, name, name);
}

static void write_clear_row(FILE *out, const struct section *section)
{
  const char *name = script_name(section->name);
  fprintf(out, "    LONG(ADDR(%s)) LONG(ADDR(%s) + SIZEOF(%s))\n", name, name, name);
}

static void write_rows(FILE *out, const struct layout *layout, const struct section *table)
{
  unsigned core = owning_core(table);
  bool copies = same_text(table->name, table_name(COPY_TABLE, core));
  bool clears = same_text(table->name, table_name(CLEAR_TABLE, core));
  /* A hand-written table cannot know of the section that the link made. */
  if (!layout->options->startup) {
    const struct section *home = layout->small_data_home;
    if (copies && core == CCRH_NO_CORE && table->size && home->is_made_by_link)
      write_copy_row(out, home);
    return;
  }
  for (EACH(section, layout->sections))
    if (owning_core(*section) != core)
      continue;
    else if (copies && is_copied_at_startup(*section))
      write_copy_row(out, *section);
    else if (clears && is_cleared_at_startup(*section))
      write_clear_row(out, *section);
}

void write_contents(FILE *out, const struct layout *layout, const struct section *section,
                    const word_list *later_sections)
{
  /* First, so that a label at the end of an object's own stack stays at the top. */
  if (section->reserved)
    fprintf(out, "    . += %u;\n", section->reserved);
  if (section->has_ram_inputs)
    fprintf(out, "    *(%s)\n", exact_pattern(section->ram_name));

  word_list patterns = {0};
  const struct gcc_section *gcc = find_gcc_section(section->name);
  if (!is_left_to_library(layout, section->name) && !(gcc && gcc->is_table))
    APPEND(patterns, exact_pattern(section->name));
  if (!same_text(section->name, SMALL_DATA_HOME))
    add_gcc_patterns(&patterns, section->name, later_sections);
  write_patterns(out, &patterns, section->is_kept);

  if (same_text(section->name, ".text"))
    fputs(CALL_TABLE, out);
  if (same_text(section->name, ".const"))
    fputs(CONSTRUCTORS, out);
  if (section == layout->small_data_home)
    write_small_data(out, layout, later_sections);
  if (is_startup_table(section->name))
    write_rows(out, layout, section);
  /* A nop is zeros. The BYTE gives the section contents, which moving the counter does not. */
  if (section->nop_bytes)
    fprintf(out, "    BYTE(0)\n    . += %u;\n", section->nop_bytes - 1);
  /* Padding in a start-up table would be read as a row. */
  if (layout->options->requests.pads && section->may_have_bytes && !is_absolute(section) &&
      !is_startup_table(section->name))
    fprintf(out, "    . = ALIGN(ALIGNOF(%s));\n", script_name(output_name(section)));
}
