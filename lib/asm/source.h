/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where lines come from: a stack of files, macro calls and repeat blocks. A block is kept as its
   text, which is scanned again for each expansion; parameters are then replaced token by token. */
#ifndef CCRH_ASM_SOURCE_H
#define CCRH_ASM_SOURCE_H

#include "asm/token.h"

struct asm_macro {
  struct asm_line first_line; /* its text is the whole body */
  struct asm_tokens parameters;
};

/* A parameter or a .local name, and the tokens that replace it. */
struct asm_binding {
  const struct asm_token *tokens;
  size_t count;
};

typedef VECTOR(struct asm_binding) asm_binding_list;

enum asm_frame_kind { ASM_IN_FILE, ASM_IN_MACRO, ASM_IN_REPEAT };

struct asm_frame {
  enum asm_frame_kind kind;
  struct asm_frame *parent;
  unsigned depth;
  struct asm_line body; /* all of the text, and the place of its first line */
  struct ccrh_span rest;
  unsigned line_number;
  struct table bindings;
  bool is_expanded; /* it is, or is within, a macro or a repeat block */

  /* Of a repeat block. For .irp, PARAMETER takes each of ARGUMENTS in turn. */
  uint32_t turn, turns;
  const char *parameter;
  asm_binding_list arguments;

  struct asm_condition *condition; /* the innermost that is open */
};

struct asm_source {
  struct asm_unit *unit;
  struct asm_frame *frame;
  struct asm_line line;
  struct asm_tokens scanned, replaced;
  size_t file_bytes, expanded_bytes, expanded_lines;
  unsigned local_count;
};

/* Each starts to read from a new frame, for the sake of the token AT of the current line. That is
   null for the first file. They return null past a limit. */
struct asm_frame *asm_enter_file(struct asm_source *source, struct ccrh_source file,
                                 const struct asm_token *at);
struct asm_frame *asm_enter_block(struct asm_source *source, enum asm_frame_kind kind,
                                  struct asm_line body, const struct asm_token *at);

/* Counts a file that is not read as lines. False past the limit. */
bool asm_count_file(struct asm_source *source, struct ccrh_source file);

/* Makes the frame's next line the unit's current one, with its parameters replaced. False at the
   end of the frame. */
bool asm_read_line(struct asm_source *source);

/* At that end: starts a repeat block's next turn, or else goes back to the frame before. */
void asm_finish_turn(struct asm_source *source);

/* Takes the lines up to the matching .endm. Reports an error at OPENER if there is none. */
bool asm_take_block(struct asm_source *source, const struct asm_token *opener,
                    struct asm_line *body);

#endif
