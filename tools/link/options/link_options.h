/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the command line and the subcommand files ask for. Parsing touches no file itself. */
#ifndef CCRH_LINK_OPTIONS_LINK_OPTIONS_H
#define CCRH_LINK_OPTIONS_LINK_OPTIONS_H

#include "ccrh/memory_map.h"
#include "host/command.h"
#include "link/options/check_options.h"
#include "link/options/image_options.h"
#include "link/options/requests.h"

/* -start, flattened: each group, its section patterns, and the brackets of its overlays. */
enum start_kind { START_GROUP, START_SECTION, START_OVERLAY, START_BRANCH, START_OVERLAY_END };

struct start_item {
  enum start_kind kind;
  uint32_t address;    /* of a group */
  const char *pattern; /* of a section */
};

struct name_pair {
  const char *left, *right;
};

enum input_kind { INPUT_PATH, INPUT_WINDOWS_PATH, INPUT_SEARCHED_LIBRARY };

struct input {
  enum input_kind kind;
  const char *name;
  bool is_whole;   /* under --whole-archive */
  bool is_library; /* named by -library */
};

enum form { FORM_ABSOLUTE, FORM_STYPE, FORM_HEXADECIMAL, FORM_BINARY, FORMS };

struct form_names {
  const char *rlink, *extension;
};

extern const struct form_names form_names[FORMS];

/* Whether FORM has only bytes at addresses, without sections or symbols. */
static inline bool is_flat_form(enum form form)
{
  return form != FORM_ABSOLUTE;
}

typedef VECTOR(struct output_file) output_list;

/* The first run links, unless its inputs are images. Each one after an -end converts or merges. */
struct run {
  output_list outputs;
  word_list inputs; /* of a run after -end; none means the image just linked */
  struct image_options image;
  enum form form;
};

typedef VECTOR(struct start_item) start_list;
typedef VECTOR(struct name_pair) pair_list;
typedef VECTOR(struct input) input_list;

enum product { PRODUCT_IMAGE, PRODUCT_LIBRARY, PRODUCT_RELOCATABLE, PRODUCT_OBJECT };

struct library_options {
  pair_list replacements; /* a file, and one of its modules or else null */
  word_list extracted, deleted;
  bool strips, allows_duplicates;
};

enum shown_part {
  SHOW_SYMBOL = 1 << 0,
  SHOW_REFERENCE = 1 << 1,
  SHOW_SECTION = 1 << 2,
  SHOW_XREFERENCE = 1 << 3,
  SHOW_TOTAL_SIZE = 1 << 4,
  SHOW_ATTRIBUTE = 1 << 5
};

struct link_options {
  input_list inputs;
  VECTOR(struct run) runs;
  start_list start;
  pair_list rom, defines;
  range_list cpu;
  struct requests requests;
  const char *entry, *map;
  bool wants_map, has_rlink_map, prints_total_size;
  word_list show_values;
  unsigned shown;    /* a set of shown_part */
  word_list spelled; /* the inputs and rlink's options, as they were written */
  enum product product;
  struct library_options library;
  word_list passed_over;
  unsigned library_double_size; /* by the name of CC-RH's standard library, or 0 */

  word_list compiler, compiler_flags, linker_flags;
  struct toolchain toolchain; /* COMPILER with COMPILER_FLAGS */
  word_list library_folders, required_symbols, wrapped_symbols;
  word_list flag_symbols; /* the words of --defsym's expressions, and of ld's --entry */
  bool whole_archive, no_default_libraries;

  const char *script, *offsets;
  bool startup, is_like_rlink, help, version, print_runtime;
  bool has_stack, has_heap;
  uint32_t stack, heap;
  word_list noinit, keep;
  struct check_options checks;
};

bool collects_garbage(const struct link_options *options);

/* Returns a subcommand file's contents, which last until the next call; none after an error. */
typedef struct ccrh_span file_reader(const char *path);

#endif
