/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first line of the input is ccrh-link's command line, split at tabs. The rest is the contents
   of every subcommand file. Options that are accepted go on through the layout to the script. */
#include "quiet_console.h"
#include "link/layout/output_sections.h"
#include "link/layout/section_order.h"
#include "link/options/command_line.h"
#include "link/script/script.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct ccrh_span subcommand;

static struct ccrh_span read_file(const char *path)
{
  (void)path;
  return subcommand.start ? subcommand : ccrh_span_of("");
}

static struct program sample_program(void)
{
  enum { CODE = SHF_ALLOC | SHF_EXECINSTR, DATA = SHF_ALLOC | SHF_WRITE };
  static struct elf_section sections[] = {
      {.name = ".text", .type = SHT_PROGBITS, .flags = CODE, .size = 2},
      {.name = ".text.f", .type = SHT_PROGBITS, .flags = CODE, .size = 2},
      {.name = ".text.pm1", .type = SHT_PROGBITS, .flags = CODE, .size = 2},
      {.name = "a.const", .type = SHT_PROGBITS, .flags = SHF_ALLOC, .size = 4},
      {.name = "a.data", .type = SHT_PROGBITS, .flags = DATA, .size = 4},
      {.name = ".data.R", .type = SHT_PROGBITS, .flags = DATA, .size = 0},
      {.name = ".sbss", .type = SHT_NOBITS, .flags = DATA, .size = 4},
  };
  static const struct elf_file file = {.name = "a.o", .sections = {sections, CCRH_COUNT(sections)}};
  struct program program = {0};
  APPEND(program.objects, (struct object){&file, true});
  return program;
}

/* Whatever the options say, each half of a section that has bytes is placed exactly once. */
static void check_placed_once(const struct layout *layout)
{
  for (EACH(section, layout->sections)) {
    int count[2] = {0, 0};
    for (EACH(group, layout->groups))
      for (EACH(slot, group->slots))
        count[slot->half] += slot->section == *section;
    if ((*section)->may_have_bytes &&
        (count[RUN_HALF] != 1 || count[ROM_HALF] != ((*section)->ram_name != NULL)))
      abort();
  }
}

static void try_layout(const struct link_options *options, FILE *nowhere)
{
  struct program program = sample_program();
  struct layout layout = {.options = options, .program = &program};
  collect_sections(&layout);
  if (!ccrh_error_count())
    place_sections(&layout);
  if (ccrh_error_count())
    return;
  check_placed_once(&layout);
  write_script(nowhere, &layout, true);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  FILE *nowhere = open_quiet_console();

  subcommand = (struct ccrh_span){size ? (const char *)data : "", size};
  word_list arguments = {0};
  for (struct ccrh_span line = ccrh_span_cut(&subcommand, '\n'); line.start;)
    APPEND(arguments, copy_span(ccrh_span_cut(&line, '\t')));
  struct link_options options;
  parse_link_options(&options, arguments.items, arguments.count, read_file);
  if (!ccrh_error_count())
    try_layout(&options, nowhere);
  release_memory();
  return 0;
}
