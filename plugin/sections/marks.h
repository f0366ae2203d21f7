/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The front end's decisions, kept on the declarations as private attributes. Clones inherit them
   and lto1 reads them, so everything after the front end works from these alone. */
#ifndef CCRH_SECTIONS_MARKS_H
#define CCRH_SECTIONS_MARKS_H

#include "support/compilation.h"

/* One for each name, for the rest of the compilation. */
struct section_info {
  const char *name;
  ccrh_section parts;
  tree marks[2];  /* the attribute's value, by whether a pragma chose the section */
  bool is_opened; /* the assembler has been given its alignment */
};

section_info *intern_section(const ccrh_section *parts);

/* Null when nothing has been placed in NAME. */
section_info *find_section(const char *name);

/* Also for external variables, whose attribute decides how they are addressed. */
void mark_section(tree decl, section_info *section, bool by_pragma);

/* Null for whatever is left to GCC. */
section_info *marked_section(tree decl);
bool is_placed_by_pragma(tree decl);

/* What the code of one function is compiled under. */
struct function_context {
  bool short_access, pic, pid;
  /* Only LTO's marks have these two. */
  section_info *literals; /* for strings whose origin is lost; null leaves them to GCC */
  section_info *images;   /* for other constants, likewise */
};

/* With no sections. Not for lto1, which has no options. */
function_context context_of_options();

void mark_context(tree function, const function_context *context);
function_context marked_context(tree function);

void set_up_marks();

#endif
