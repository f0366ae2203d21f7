/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Objects, archives and images, read through libelf into plain structures. */
#ifndef CCRH_OBJECT_ELF_FILE_H
#define CCRH_OBJECT_ELF_FILE_H

#include "base/vector.h"
#include "ccrh/note.h"
#include "ccrh/section_name.h"

#include <elf.h>

struct elf_relocation {
  uint32_t offset, type, symbol;
  int32_t addend;
};

struct elf_note {
  uint32_t type;
  struct ccrh_span descriptor;
};

struct elf_section {
  const char *name;
  uint32_t type;
  bool has_damaged_note; /* after the NOTES that could be read */
  uint64_t flags, size, alignment;
  uint64_t address, load_address;
  const struct ccrh_section_note *declared; /* null unless ccrh-as has left a note about it */
  /* Only what the tools look into is kept: the plugin's notes, the bytes of the start-up
     tables, and the relocations of code that belongs to one core. CC-RH's objects are whole, and
     an image has all the bytes that are loaded. */
  VECTOR(struct elf_note) notes;
  const unsigned char *bytes;
  VECTOR(struct elf_relocation) relocations;
};

struct elf_symbol {
  const char *name;
  const struct elf_section *section; /* null when undefined or absolute */
  uint64_t value, size;
  unsigned char binding, type;
  bool is_defined, is_common, is_absolute;
};

struct elf_file {
  const char *name;   /* PATH, or PATH(MEMBER) */
  const char *member; /* MEMBER, or null */
  bool is_member;
  struct ccrh_span contents; /* of a member that needs no conversion; else empty */
  unsigned type, machine;
  uint32_t flags, entry;
  struct vendor_facts *vendor; /* null unless CC-RH made the object; see vendor_object.h */
  bool has_lto_code, has_only_lto_code;
  VECTOR(struct elf_section) sections; /* by ELF index */
  /* By ELF index. In a member that has only LTO code, what that defines follows. */
  VECTOR(struct elf_symbol) symbols;
};

typedef VECTOR(struct elf_file *) elf_file_list;

/* Appends the file at PATH, or each member if it is an archive or a library of rlink's, or reports
   an error. An object of CC-RH's comes converted for GNU ld. */
bool read_elf_files(const char *path, elf_file_list *files);

/* The same for a file that is in memory. Nothing that is appended points into CONTENTS. */
bool read_elf_contents(char *contents, size_t size, const char *path, elf_file_list *files);

/* Like read_elf_files, with the bytes and the relocations of every section. */
bool read_whole_elf_files(const char *path, elf_file_list *files);

/* Like ccrh_parse_section, but the attribute that the assembly source declared comes first. */
bool describe_section(const struct elf_section *section, struct ccrh_section *parts);

bool is_code_of_one_core(const struct elf_section *section);
bool takes_memory(const struct elf_section *section);
uint32_t little_endian_word(const unsigned char *bytes);

/* Whether NAME is that of a copy table or of a clear table, with any suffix. */
#define COPY_TABLE ".INIT_DSEC"
#define CLEAR_TABLE ".INIT_BSEC"
bool is_startup_table(const char *name);

#define STACK_SECTION ".stack.bss"

/* Where an image holds the options of graph/statements.h, each ending in a NUL. */
#define STATEMENTS_SECTION ".ccrh.statements"

#endif
