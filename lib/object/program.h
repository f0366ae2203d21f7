/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input objects, their global symbols, and which archive members the link will take. */
#ifndef CCRH_OBJECT_PROGRAM_H
#define CCRH_OBJECT_PROGRAM_H

#include "base/table.h"
#include "base/word_list.h"
#include "object/elf_file.h"

struct object {
  const struct elf_file *file;
  /* False for a member that no input needs. The C library may still pull it in. */
  bool is_linked;
};

struct symbol {
  const char *name;
  const struct elf_symbol *definition; /* the one that ld will choose, or null */
  struct object *definer;
  const struct object *user; /* the first that refers to it, linked ones before others */
  bool is_needed;            /* a linked object has a reference that is not weak */
  bool has_strong_reference;
};

struct input_file {
  const char *path;
  bool is_archive, is_empty, is_whole, has_lto_code;
  elf_file_list vendor_objects; /* all its objects if CC-RH made them, else none */
  /* For those, what ld gets instead. Of a library, the second has the members that rlink would
   * take. */
  const char *copy, *needed_copy;
};

typedef VECTOR(struct input_file) input_file_list;

struct program {
  input_file_list files;
  word_list system_libraries; /* -l names that are left for the compiler to find */
  VECTOR(struct object) objects;
  VECTOR(struct symbol) symbols;
  struct table symbols_by_name;
  unsigned assumed_double_size; /* for the objects of CC-RH's that do not say, or 0 */
  bool has_lto_code;
};

/* Reads PROGRAM's files. ROOTS are the symbols that are needed though no object says so. */
void read_program(struct program *program, const word_list *roots);

/* Null when no input mentions NAME. */
const struct symbol *find_symbol(const struct program *program, const char *name);
bool is_defined(const struct program *program, const char *name);
bool is_referenced(const struct program *program, const char *name);

/* The name in C: without the leading underscore, and without what makes a static unique. */
const char *source_name(const char *symbol);

#endif
