/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The libraries that rlink makes. One starts with "HLIB", 4 bytes, the number of members, and the
   offset and size of a table of names. Then each member has five words: the offset and size of its
   names in that table, the offset and size of its ELF object, and a time. Its own name comes first.
 */
#ifndef CCRH_OBJECT_VENDOR_LIBRARY_H
#define CCRH_OBJECT_VENDOR_LIBRARY_H

#include "base/vector.h"

struct library_member {
  const char *name;
  struct ccrh_span object;
};

typedef VECTOR(struct library_member) library_member_list;

bool is_vendor_library(struct ccrh_span contents);

/* The members point into CONTENTS. Damage is reported as an error about PATH. */
bool list_library_members(struct ccrh_span contents, const char *path,
                          library_member_list *members);

/* Where the offset and the size of the object of member INDEX stand. */
size_t library_object_place(size_t index);

#endif
