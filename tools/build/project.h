/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A project as either kind of file describes it: the command lines that CS+ would run in its
   folder. Their paths are still as Windows spells them. */
#ifndef CCRH_BUILD_PROJECT_H
#define CCRH_BUILD_PROJECT_H

#include "base/word_list.h"

#include <stdbool.h>

struct project_source {
  const char *path;
  const char *object; /* where CS+ would put it */
  word_list options;  /* of ccrh, one argument each */
};

/* One that the project would run before or after a step. */
struct user_command {
  const char *setting, *text;
  bool is_before;
};

struct project {
  const char *file, *name;
  const char *folder; /* absolute */
  const char *mode;
  VECTOR(struct project_source) sources;
  word_list link_lines; /* of rlink's subcommand file, with the objects in their order */
  /* The applications of a boot loader, whose .fsy files it assembles with ASSEMBLY_OPTIONS. */
  VECTOR(const struct project *) applications;
  word_list assembly_options;
  VECTOR(struct user_command) commands;
};

/* The main project comes first. */
typedef VECTOR(struct project *) project_list;

struct drives {
  const char *folders[26]; /* null for /mnt/LETTER */
};

/* What the readers need to know beside the file. */
struct reading {
  const char *mode; /* null for the one that was last used */
  struct drives drives;
  const struct project *main;
};

enum { LARGEST_PROJECT_MIB = 64, MOST_PROJECTS = 256 };

/* A project for FILE, an absolute path, with its name and folder. */
struct project *new_project(const char *file);

bool has_extension(const char *path, const char *choices);
bool is_c_source(const char *path);
bool is_assembly_source(const char *path);

/* Appends the arguments in TEXT, which blanks separate and double quotes group. */
void split_arguments(const char *text, bool keeps_quotes, word_list *arguments);

#endif
