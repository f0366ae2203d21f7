/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps of a build, with every path as seen from the output folder, where they run. Whatever a
   project would write is moved there, and so is each mention of it, also by another project. */
#ifndef CCRH_BUILD_PLAN_H
#define CCRH_BUILD_PLAN_H

#include "base/table.h"
#include "build/project.h"

struct compile_step {
  const char *source, *object;
  const word_list *options; /* steps with equal options share the list */
  bool is_c;
};

struct link_step {
  const struct project *project;
  const char *folder; /* for its files: empty, or a name and a slash */
  const char *subcommand_file;
  word_list lines, inputs, outputs;
  const char *product;     /* the first output */
  const char *symbol_file; /* by -fsymbol, or null */
  bool is_library;
};

struct plan {
  const char *out; /* absolute */
  const struct drives *drives;
  VECTOR(struct compile_step) compilations;
  VECTOR(struct link_step) links; /* one for each project */
  struct table moved;             /* from an absolute path in lower case to its new one */
  struct table taken;             /* from a new path in lower case to the old one */
};

/* Gives the output that the project calls WRITTEN a place, and returns that. */
const char *move_output(struct plan *plan, const struct link_step *link, const char *written);

/* The place of an output, or else the path to the user's file. EXISTS may be null. */
const char *find_input(const struct plan *plan, const struct project *project, const char *written,
                       bool *exists);

/* Reports what is missing. Nothing is written yet. */
struct plan plan_build(const project_list *projects, const struct drives *drives, const char *out);

#endif
