/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a source, and finding what it includes. */
#ifndef CCRH_AS_INCLUDES_H
#define CCRH_AS_INCLUDES_H

#include "asm/assembly.h"
#include "base/word_list.h"

struct includes {
  const word_list *folders;
  const char *source;
  word_list paths; /* the source, and each file that was found, once */
  struct table *files;
};

/* Reports an error if it cannot. */
bool read_source(struct includes *includes, struct ccrh_source *file);

/* The read_file of ccrh_assembly_options, for a CONTEXT of this type. It looks in the folders, then
   beside the source, then in the current folder, and last beside the file that asks. */
bool read_include(void *context, struct ccrh_span name, const char *includer,
                  struct ccrh_source *file, struct ccrh_problem *problem);

#endif
