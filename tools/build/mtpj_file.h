/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of a .mtpj or .mtsp file. It has Class elements, with Instance elements in them, and
   both go by a GUID. An instance holds keys with text. */
#ifndef CCRH_BUILD_MTPJ_FILE_H
#define CCRH_BUILD_MTPJ_FILE_H

#include "build/settings.h"

enum cs_tool { CS_COMMON, CS_COMPILE, CS_ASSEMBLE, CS_LINK, CS_HEX, CS_LIBRARY, CS_TOOLS };

/* A file of the project's tree. */
struct tree_file {
  const char *path;
  unsigned line;
  struct settings own; /* empty unless it is a source */
  /* Its place in the link: by hand, or else by when it was added. */
  unsigned long long order[3];
};

struct sub_project {
  const char *guid, *path;
  bool is_application; /* of this boot loader */
};

struct mtpj_file {
  struct settings tools[CS_TOOLS];
  VECTOR(struct tree_file *) files; /* in the order of the link */
  VECTOR(struct sub_project) sub_projects;
  const struct element *device;
};

/* Sets PROJECT's mode. False after an error. */
bool open_mtpj(const struct reading *reading, const struct element *root, struct project *project,
               struct mtpj_file *file);

#endif
