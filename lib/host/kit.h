/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What ccrh, asrh and rlink run. They live in the bin of a folder of their own, the kit, and find
   everything from there, so an installation can be moved. */
#ifndef CCRH_HOST_KIT_H
#define CCRH_HOST_KIT_H

#include "base/word_list.h"

struct kit {
  const char *folder; /* it holds bin, inc and lib */
  word_list compiler; /* GCC, with the flags of TARGET_CC and no others */
  const char *plugin;
  const char *intrinsics;         /* the folder of builtin.h */
  const char *assembler, *linker; /* ccrh-as and ccrh-link */
  const char *asrh, *rlink;       /* these add --cc and Renesas' defaults */
};

/* The kit of the running program. All its paths are absolute. A missing part is fatal. */
const struct kit *find_kit(void);

/* Replaces this process by TOOL, with the kit's compiler as its --cc, and then ARGUMENTS. */
void become_tool(const char *tool, const word_list *arguments) __attribute__((noreturn));

#endif
