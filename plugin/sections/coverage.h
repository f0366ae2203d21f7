/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which pragmas cover each variable and function. A variable's section can change until the end of
   the file, so declarations only collect states, and section-choice.cc decides. */
#ifndef CCRH_SECTIONS_COVERAGE_H
#define CCRH_SECTIONS_COVERAGE_H

#include "support/compilation.h"

/* The states that decide a declaration's section and its core; 0 where no pragma does. */
struct coverage {
  unsigned section_state, core_state;
};

coverage coverage_of(tree decl);
void forget_coverage(tree decl);
ccrh_kind kind_of(tree decl);

/* DECL's rank among the definitions, or -1 when the source has no definition of it. */
int definition_order(tree decl);

/* For a static compound literal, which passes none of GCC's hooks. */
void note_unnamed_definition(tree decl);

/* The state at the name of the latest variable, and of the function being defined. */
unsigned state_of_latest_variable();
unsigned state_of_current_function();

void cover_finished_declaration(tree decl);
void cover_function_definition(tree decl);
void record_function_order(tree decl);
void set_up_coverage();

#endif
