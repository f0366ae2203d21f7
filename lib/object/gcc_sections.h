/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's own section names, and the CC-RH sections that they join. */
#ifndef CCRH_OBJECT_GCC_SECTIONS_H
#define CCRH_OBJECT_GCC_SECTIONS_H

#include "object/elf_file.h"

struct gcc_section {
  const char *name; /* with a final * it is a prefix */
  const char *home;
  bool is_table; /* found through symbols that the script defines, so it cannot be placed apart */
};

/* The home of the C library's gp-relative data. The layout chooses a real section for it. */
#define SMALL_DATA_HOME ".sdata"

extern const struct gcc_section gcc_sections[];
extern const size_t gcc_section_count;

/* Null when NAME is not one of GCC's, which includes any name that ends in .cmn or .pmN. */
const struct gcc_section *find_gcc_section(const char *name);

/* The same, but a section that Renesas assembly declared, such as .text.AT200, is never GCC's. */
const struct gcc_section *gcc_section_of(const struct elf_section *section);

#endif
