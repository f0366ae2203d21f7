/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Section names: USER + the attribute's section + _1 or _2 + .cmn or .pmN. */
#ifndef CCRH_SECTION_NAME_H
#define CCRH_SECTION_NAME_H

#include "ccrh/attribute.h"

enum { CCRH_NAME_LIMIT = 1024, CCRH_SECTION_NAME_SIZE = CCRH_NAME_LIMIT + 32 };

/* The core pmN is CCRH_FIRST_CORE + N, so that zero can mean none. */
enum { CCRH_NO_CORE, CCRH_FIRST_CORE, CCRH_LAST_CORE = CCRH_FIRST_CORE + 255, CCRH_COMMON_CORE };

/* Whether CORE is a pmN, and if so its N. */
bool ccrh_is_one_core(unsigned core);
unsigned ccrh_core_number(unsigned core);

struct ccrh_section {
  struct ccrh_span user; /* the user-defined name, perhaps empty */
  const struct ccrh_attribute *attribute;
  bool bss;
  unsigned stuffed; /* 1 or 2 for the suffixes _1 and _2, else 0 */
  unsigned core;
};

/* SECTION's user name must be within CCRH_NAME_LIMIT. */
void ccrh_format_section(const struct ccrh_section *section, char name[CCRH_SECTION_NAME_SIZE]);

/* The reverse, with USER pointing into NAME. False when NAME is not a CC-RH name; CORE is set
   even then. */
bool ccrh_parse_section(const char *name, struct ccrh_section *section);

/* "cmn" or "pm0" to "pm255"; CCRH_NO_CORE for any other word. */
unsigned ccrh_parse_core(struct ccrh_span word);

/* Whether SYMBOL, as assembly spells it, has the shape of the linker's name for the start or end of
   a CC-RH section: __s.text, or __Ecan_data_R. */
bool ccrh_is_section_symbol(const char *symbol);

unsigned ccrh_section_alignment(const struct ccrh_section *section);

/* The prefix for which GNU tools would give SECTION another type or other flags, or null. */
const char *ccrh_reserved_prefix(const struct ccrh_section *section, bool writable_constants);

#endif
