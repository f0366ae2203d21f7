/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From an object and the pragmas over it to a section. */
#ifndef CCRH_SECTION_CHOICE_H
#define CCRH_SECTION_CHOICE_H

#include "ccrh/section_pragma.h"

struct ccrh_object {
  enum ccrh_kind kind;
  bool initialised;
  unsigned alignment; /* of a variable; 0 for what the option stuff leaves alone */
};

/* The section of OBJECT under SETTING and CORE, with the options' defaults for what is not set. */
struct ccrh_section ccrh_place(const struct ccrh_options *options, struct ccrh_object object,
                               struct ccrh_setting setting, unsigned core);

/* The section of an automatic variable's initial image, which no pragma changes. */
struct ccrh_section ccrh_place_image(const struct ccrh_options *options);

#endif
