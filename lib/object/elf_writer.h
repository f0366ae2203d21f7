/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes RH850 objects and archives. libelf could write only the first, and only to a file. */
#ifndef CCRH_OBJECT_ELF_WRITER_H
#define CCRH_OBJECT_ELF_WRITER_H

#include "object/elf_file.h"

/* FILE has all its bytes and relocations, and none of the sections that hold ELF's own tables. */
struct ccrh_span object_bytes(const struct elf_file *file);

struct archive_member {
  const char *name;
  struct ccrh_span bytes;
  const struct elf_file *object; /* what the bytes hold, for the index */
};

typedef VECTOR(struct archive_member) archive_member_list;

struct ccrh_span archive_of(const archive_member_list *members);

/* An archive of files that have their contents, or that object_bytes can write. */
struct ccrh_span archive_bytes(const elf_file_list *members);

#endif
