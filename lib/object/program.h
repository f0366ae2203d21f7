/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input objects, their global symbols, and which archive members the link will take. */
#ifndef CCRH_OBJECT_PROGRAM_H
#define CCRH_OBJECT_PROGRAM_H

#include "base/table.h"
#include "base/word_list.h"
#include "object/elf_file.h"

struct object {
  const struct elf_file *file;
  /* False for a member that nothing is known to need. The final link never sees it. */
  bool is_linked;
};

struct symbol {
  const char *name;
  const struct elf_symbol *definition; /* the one that ld will choose, or null */
  struct object *definer;
  const struct object *user; /* the first that refers to it, linked ones before others */
  bool is_needed;            /* a linked object has a reference that is not weak */
  bool has_strong_reference;
  struct symbol *redirection; /* what --wrap makes of a reference to it, or null */
};

struct input_file {
  const char *path;
  struct ccrh_span contents; /* if it has a start, it stands in for what is at PATH */
  bool is_archive, is_empty, is_whole, has_lto_code;
  elf_file_list objects; /* itself, or its members */
  /* What ld gets instead, or null. That of an archive has only the members that are linked. */
  const char *copy;
};

typedef VECTOR(struct input_file) input_file_list;

struct program {
  input_file_list files;
  word_list system_libraries; /* -l names that are left for the compiler to find */
  VECTOR(struct object) objects;
  VECTOR(struct symbol) symbols;
  struct table symbols_by_name;
  word_list wrapped;            /* the names of ld's --wrap, as in C */
  unsigned assumed_double_size; /* for the objects of CC-RH's that do not say, or 0 */
  bool has_lto_code;
  /* Once the LTO objects are compiled: the program that had them, and the symbols asked of them. */
  const struct program *before_lto;
  word_list lto_roots;
};

/* Reads PROGRAM's files. ROOTS are the symbols that are needed though no object says so. */
void read_program(struct program *program, const word_list *roots);

/* Links the members that define NAMES, and those that these need. */
void take_members(struct program *program, const word_list *names);

/* Null when no input mentions NAME. */
const struct symbol *find_symbol(const struct program *program, const char *name);
bool is_defined(const struct program *program, const char *name);
bool is_referenced(const struct program *program, const char *name);

/* The name in C: without the leading underscore, and without what makes a static unique. */
const char *source_name(const char *symbol);

/* The same for a symbol that is known to be local. */
const char *local_source_name(const char *symbol);

#endif
