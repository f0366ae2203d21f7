/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "object/gcc_sections.h"

#include "ccrh/section_name.h"

#include <string.h>

const struct gcc_section gcc_sections[] = {
    {".text.*", ".text", false},
    {".call_table_data", ".text", true},
    {".call_table_text", ".text", true},
    {".rodata*", ".const", false},
    {".gcc_except_table*", ".const", false},
    {".eh_frame", ".const", true},
    {".ctors*", ".const", true},
    {".dtors*", ".const", true},
    {".init_array*", ".const", true},
    {".fini_array*", ".const", true},
    {".data.*", ".data", false},
    {".bss.*", ".bss", false},
    {"COMMON", ".bss", false},
    {".sdata.*", SMALL_DATA_HOME, false},
    {".rosdata*", SMALL_DATA_HOME, false},
    {".sbss.*", SMALL_DATA_HOME, false},
    {".scommon", SMALL_DATA_HOME, false},
};

const size_t gcc_section_count = CCRH_COUNT(gcc_sections);

const struct gcc_section *find_gcc_section(const char *name)
{
  for (size_t i = 0; i < gcc_section_count; i++) {
    const char *pattern = gcc_sections[i].name;
    size_t length = strcspn(pattern, "*");
    if (strncmp(name, pattern, length) == 0 && (pattern[length] || !name[length])) {
      struct ccrh_section parts;
      ccrh_parse_section(name, &parts);
      return parts.core == CCRH_NO_CORE ? &gcc_sections[i] : NULL;
    }
  }
  return NULL;
}

const struct gcc_section *gcc_section_of(const struct elf_section *section)
{
  return section->declared ? NULL : find_gcc_section(section->name);
}
