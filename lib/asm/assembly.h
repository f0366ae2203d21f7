/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Renesas assembly, translated for GNU as. This is the one front end, for files, for the bodies of
   inline_asm functions and for __asm statements. It runs in three steps:

   1. parser.c reads lines through source.c, which does includes, macros and repeats, and leaves a
      list of located statements. Their expressions are still trees.
   2. layout.c gives each statement a size and an offset, until the branches have settled.
   3. printer.c writes them. Only now is a value that does not fit reported.

   Nothing of the source is passed on as it stands: only table entries, numbers, checked names and
   escaped strings and comments reach the result. */
#ifndef CCRH_ASM_ASSEMBLY_H
#define CCRH_ASM_ASSEMBLY_H

#include "base/diagnostic.h"
#include "isa/cpus.h"

enum { CCRH_SYMBOL_LIMIT = 1024, CCRH_EXPRESSION_DEPTH = 64, CCRH_BODY_LIMIT = 65536 };

struct ccrh_source {
  const char *name;
  struct ccrh_span text;
};

/* As by -D. */
struct ccrh_definition {
  const char *name;
  uint32_t value;
};

struct ccrh_assembly_options {
  /* It is a part of a C function: it has no sections, and starts under $NOMACRO. */
  bool is_body;
  bool gcc_abi;
  bool far_jumps;        /* jr and jarl have 32 bits */
  bool has_double_bytes; /* in strings, a byte above 127 may be followed by a backslash's code */
  bool is_readable;      /* comments and the names of constants are kept */
  bool has_line_numbers;
  unsigned conditions; /* of ccrh/attribute.h */
  enum ccrh_cpu_id cpu;
  const struct ccrh_definition *definitions;
  size_t definition_count;
  /* Finds the file that INCLUDER calls NAME. May be null. */
  bool (*read_file)(void *context, struct ccrh_span name, const char *includer,
                    struct ccrh_source *file, struct ccrh_problem *problem);
  /* The sink's handle for a place in the source. May be null. */
  uint64_t (*locate)(void *context, unsigned line, unsigned column);
  void *context;
};

/* In the text of a body the symbols are still open, because each copy needs labels of its own, and
   LTO may rename what it refers to. Each stands between a start and an end byte, which no name can
   hold. CCRH_GLOBAL_START asks for a name that the linker can see. */
enum { CCRH_SYMBOL_START = '\1', CCRH_SYMBOL_END = '\2', CCRH_GLOBAL_START = '\3' };

/* How an operand names a symbol: x, #x, !x, %x or $x. */
enum ccrh_reference_form {
  CCRH_BARE,
  CCRH_ADDRESS,
  CCRH_SHORT_ADDRESS,
  CCRH_FROM_EP,
  CCRH_FROM_GP
};

struct ccrh_reference {
  const char *name;
  enum ccrh_reference_form form; /* CCRH_BARE for the target of a branch */
  uint64_t handle;
};

struct ccrh_label {
  unsigned number;
  bool is_public;
};

struct ccrh_assembly {
  const char *text; /* each line ends in a newline */
  struct asm_unit *unit;
  /* The rest is for bodies. */
  struct ccrh_reference *references;
  size_t reference_count;
  uint32_t registers; /* a bit for each that it names */
  bool has_public_label;
  bool leaves;  /* it may call or jump to code that is not its own */
  bool returns; /* through lp */
};

/* Reports every error to the sink. ASSEMBLY points into SOURCE, and lasts until release_memory.
   After an error it is all zero. */
bool ccrh_translate_assembly(struct ccrh_source source, const struct ccrh_assembly_options *options,
                             struct ccrh_assembly *assembly);

/* Null when NAME is not one of its labels. */
const struct ccrh_label *ccrh_find_label(const struct ccrh_assembly *assembly,
                                         struct ccrh_span name);

/* Finds the next symbol in a body's text at REST, which may be null, and moves REST past it. The
   start byte is just before SYMBOL. */
bool ccrh_next_symbol(const char **rest, struct ccrh_span *symbol);

#endif
