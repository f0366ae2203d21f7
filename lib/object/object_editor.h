/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes names in the bytes of an object, GCC's or CC-RH's, and leaves all else as it is. */
#ifndef CCRH_OBJECT_OBJECT_EDITOR_H
#define CCRH_OBJECT_OBJECT_EDITOR_H

#include "base/table.h"
#include "object/vendor_library.h"

/* The first two tables lead from an old name to a new one. LOCALISED holds old names. */
struct object_edits {
  struct table symbols, sections, localised;
};

/* OBJECT is one that read_elf_contents has accepted. Damage is a fatal error about NAME. */
struct ccrh_span edited_object(struct ccrh_span object, const char *name,
                               const struct object_edits *edits);

/* The objects in CONTENTS, which read_elf_contents has accepted, in the order in which it lists
   them. An object is its own only member. */
library_member_list stored_objects(struct ccrh_span contents, const char *path);

/* CONTENTS, with OBJECTS in place of those that stored_objects lists. */
struct ccrh_span with_objects(struct ccrh_span contents, const char *path,
                              const library_member_list *objects);

#endif
