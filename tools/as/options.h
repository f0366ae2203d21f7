/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of ccrh-as: asrh's options, and a few of its own. */
#ifndef CCRH_AS_OPTIONS_H
#define CCRH_AS_OPTIONS_H

#include "asm/assembly.h"
#include "base/word_list.h"
#include "ccrh/note.h"
#include "host/command.h"
#include "host/make_rule.h"

struct as_options {
  struct toolchain toolchain;
  word_list sources, include_folders;
  VECTOR(struct ccrh_definition) definitions;
  struct ccrh_assembly_options assembly;
  struct ccrh_note note;
  const char *output, *object_folder, *listing_folder; /* each may be null */
  bool translates_only, is_like_asrh;
  struct dependency_options dependencies;
};

/* Reports all errors. --help and --version are answered here, and end the program. */
void read_as_options(int argc, char **argv, struct as_options *options);

#endif
