/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The grammar of "#pragma section" and "#pragma pmodule". */
#ifndef CCRH_SECTION_PRAGMA_H
#define CCRH_SECTION_PRAGMA_H

#include "ccrh/options.h"
#include "ccrh/section_name.h"

/* Where one kind of object goes. No attribute means that no pragma is in force. */
struct ccrh_setting {
  const struct ccrh_attribute *attribute;
  struct ccrh_span user;
};

struct ccrh_directive {
  bool changes[CCRH_KINDS];
  struct ccrh_setting settings[CCRH_KINDS];
};

/* TEXT is what follows the pragma's name, and the user names point into it. When the result is
   true, PROBLEM may still hold a warning. */
bool ccrh_parse_section_pragma(const char *text, const struct ccrh_options *options,
                               struct ccrh_directive *directive, struct ccrh_problem *problem);

bool ccrh_parse_pmodule_pragma(const char *text, unsigned *core, struct ccrh_problem *problem);

#endif
