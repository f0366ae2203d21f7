/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The modules of a library, and the objects that become modules. */
#ifndef CCRH_LINK_LIBRARY_MODULES_H
#define CCRH_LINK_LIBRARY_MODULES_H

#include "base/vector.h"
#include "object/program.h"

struct module {
  const char *name;      /* of the object's file, without its folder and extension */
  const char *file_name; /* within an archive */
  const struct elf_file *object;
  struct ccrh_span bytes;
};

typedef VECTOR(struct module) module_list;

/* The members of an archive or of one of rlink's libraries, or else the one object of FILE. */
module_list read_modules(struct input_file file);

/* Null when there is none. */
struct module *find_module(const module_list *modules, const char *name);

#endif
