/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The output sections of a link, and their order in memory. Addresses are left to ld. */
#ifndef CCRH_LINK_LAYOUT_LAYOUT_H
#define CCRH_LINK_LAYOUT_LAYOUT_H

#include "ccrh/section_name.h"
#include "link/options/link_options.h"
#include "object/program.h"

#define HEAP_SECTION ".heap.bss"

/* A section whose inputs differ gets the greatest of their values. */
enum content { CONTENT_NONE, CONTENT_BSS, CONTENT_CONST, CONTENT_DATA, CONTENT_CODE };

/* Under -rom a section has two halves: its contents in ROM, and the room where it runs. */
enum half { RUN_HALF, ROM_HALF };

struct section {
  const char *name;
  const char *ram_name;      /* null without -rom */
  struct ccrh_section parts; /* the attribute is null unless the name or a note tells it */
  const struct ccrh_section_note *declared; /* null unless it has its attribute from a note */
  enum content content;
  uint64_t size;             /* of the linked inputs, without padding */
  uint32_t reserved;         /* bytes that the link adds */
  uint32_t forced_alignment; /* by -aligned_section, or 0 */
  uint32_t nop_bytes;        /* that the link adds at the end */
  bool has_inputs;
  bool may_have_bytes; /* also from a library, or from the link itself */
  bool has_ram_inputs; /* an object has an empty section called RAM_NAME */
  bool is_made_by_link, is_kept, is_noinit;
  bool is_alternative;               /* it runs in a later branch of an overlay */
  bool is_placed[2], is_unlisted[2]; /* for each half; unlisted is placed, but not by -start */
};

struct slot {
  enum start_kind kind; /* never START_GROUP */
  struct section *section;
  enum half half;
};

struct group {
  uint32_t address;
  VECTOR(struct slot) slots;
};

/* Sections of an object that -optimize must leave. A null SECTION is all of them. */
struct spared_input {
  const struct elf_file *file;
  const char *section;
};

struct layout {
  const struct link_options *options;
  const struct program *program;
  VECTOR(struct section *) sections; /* in input order */
  struct table sections_by_name;     /* and by RAM name */
  VECTOR(struct group) groups;       /* ROM halves come before the halves that run */
  struct section *small_data_home;   /* of the C library's gp-relative data */
  bool drops_unused;                 /* -optimize is in force */
  VECTOR(struct spared_input) spared_inputs;
};

/* Null when there is none. NAME may be a RAM name. */
struct section *find_section(const struct layout *layout, const char *name);
struct section *intern_section(struct layout *layout, const char *name);
void add_ram_half(struct layout *layout, struct section *section, const char *ram_name);

const char *half_name(const struct section *section, enum half half);
/* The output section of the ELF file, which has the ROM half as its load address. */
const char *output_name(const struct section *section);

/* Whether .org has given SECTION its address. */
bool is_absolute(const struct section *section);

/* The core whose tables initialise SECTION; CCRH_NO_CORE for the common ones. */
unsigned owning_core(const struct section *section);
const char *table_name(const char *table, unsigned core);
bool is_cleared_at_startup(const struct section *section);
bool is_copied_at_startup(const struct section *section);

/* EDGE is 's' or 'e' for __s.name, and 'S' or 'E' for __S_name. */
const char *section_symbol(char edge, const char *name);
bool has_referenced_symbol(const struct layout *layout, const char *edges, const char *name);

/* Whether the program has variables of its own that count from gp, beside the C library's. */
bool is_own_gp_section(const struct section *section);

/* The core whose tables the start-up code runs after the common ones: that of main. */
unsigned startup_core(const struct layout *layout);

/* Whether SLOT may lie in a -cpu range of TYPE. */
bool suits_memory(const struct slot *slot, enum memory_type type);

#endif
