/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One source with all that it includes: its symbols, sections and statements, and its messages. */
#ifndef CCRH_ASM_UNIT_H
#define CCRH_ASM_UNIT_H

#include "asm/assembly.h"
#include "base/table.h"
#include "base/vector.h"
#include "ccrh/attribute.h"
#include "isa/instructions.h"

#include <string.h>

struct asm_section {
  const char *name;
  const struct ccrh_attribute *attribute;
  bool is_bss;
  bool is_absolute, has_fixed_alignment;
  bool is_replaced; /* a .org came before anything else in it, so it does not exist */
  bool is_printed;
  uint32_t address; /* if it is absolute */
  uint32_t alignment, size;
  const char *base_name; /* without the ".AT" and the address */
  const struct asm_statement *first_statement;
};

/* The operators that take a part of a value. */
enum asm_part { ASM_WHOLE, ASM_HIGHW, ASM_HIGHW1, ASM_LOWW, ASM_HIGH, ASM_LOW };

/* PART(SYMBOL + ADDED - SUBTRACTED + NUMBER), where each symbol may be null. A part of a constant
   is worked out, and PART stays to say that its 16 bits suit a signed field too. */
struct asm_value {
  struct asm_symbol *symbol, *added, *subtracted;
  uint32_t number;
  enum ccrh_reference_form form;
  enum asm_part part;
  const struct asm_symbol *name; /* of the constant, if that is all that was written */
};

enum asm_symbol_kind { ASM_UNDEFINED, ASM_LABEL, ASM_SET, ASM_EQU, ASM_MACRO };

struct asm_symbol {
  const char *name;
  enum asm_symbol_kind kind;
  bool is_global, is_weak;
  bool is_far_from_gp; /* by $DATA */
  bool names_section;  /* too, which to GNU as is one symbol */
  bool has_alias, is_being_evaluated;
  struct ccrh_label label;
  const struct asm_statement *definition; /* null for -D, and for a macro */
  const struct asm_macro *macro;
  struct asm_value value; /* the latest of a .set, or that of a .equ in the round VALUE_ROUND */
  unsigned value_round, value_chain; /* the second counts the .equ names that led to VALUE */
  bool value_needs_layout;
};

enum asm_operand_kind {
  ASM_REGISTER,        /* BASE */
  ASM_VECTOR_REGISTER, /* BASE */
  ASM_MPU_ENTRY,       /* BASE */
  ASM_RANGE,           /* BASE-LAST */
  ASM_VALUE,           /* EXPRESSION */
  ASM_MEMORY,          /* EXPRESSION[BASE], where the expression may be null */
  ASM_INCREMENT,       /* [BASE]+ */
  ASM_DECREMENT        /* [BASE]- */
};

struct asm_operand {
  enum asm_operand_kind kind;
  unsigned char base, last;
  const struct asm_expression *expression;
  struct ccrh_span text;
};

enum asm_statement_kind {
  ASM_NOTHING,     /* a line that makes nothing, kept for its comment and for the listing */
  ASM_DEFINITION,  /* of SYMBOL: a label, or a .set or .equ with one operand */
  ASM_DECLARATION, /* of SYMBOL as global or weak */
  ASM_SECTION_START,
  ASM_INSTRUCTION,
  ASM_DATA,      /* each operand, in WIDTH bytes */
  ASM_BYTES,     /* the text of the one operand */
  ASM_SPACE,     /* as many zeros as the operand says */
  ASM_ALIGNMENT, /* to WIDTH bytes, with a filler if there is an operand */
  ASM_OFFSET     /* zeros up to the operand */
};

struct asm_line {
  struct ccrh_location location;
  struct ccrh_span text, comment; /* the comment's start is null if there is none */
};

struct asm_statement {
  enum asm_statement_kind kind;
  bool expands, is_muted, starts_line;
  bool needs_layout; /* its size depends on where labels are */
  uint32_t offset, size, width;
  unsigned operand_count;
  struct asm_line line;
  struct ccrh_span head; /* its mnemonic, directive or label */
  struct asm_section *section;
  struct asm_symbol *symbol;
  const struct ccrh_instruction *instruction;
  struct asm_statement *next;
  struct asm_operand operands[];
};

struct asm_unit {
  struct ccrh_assembly_options options;
  struct asm_statement *statements, **end;
  VECTOR(struct asm_section *) sections;
  VECTOR(struct ccrh_source) files;
  struct table symbols, sections_by_name;
  unsigned label_count;

  /* The line that messages are about. */
  const struct asm_line *line;
  bool has_errors, has_given_up;
  bool is_quiet; /* sizes are being tried, so nothing is reported */
  bool is_muted; /* by $NOWARNING */

  /* While parsing. */
  const struct asm_token *token;
  struct asm_section *section;
  bool expands, is_in_new_line;
  size_t body_items;

  /* While evaluating. A round ends whenever a label may have moved. */
  unsigned round, evaluation_depth, longest_chain;
  bool has_used_layout;
};

/* All of these point at CULPRIT, or at AT, in the current line. They return false. The arguments
   are those of ccrh_complain. */
bool asm_error(struct asm_unit *unit, const char *format, struct ccrh_span culprit,
               const char *second, const char *third);
bool asm_warning(struct asm_unit *unit, const char *format, struct ccrh_span culprit,
                 const char *second);
bool asm_report(struct asm_unit *unit, enum ccrh_severity severity, const char *at,
                const struct ccrh_problem *problem);

/* An error that ends the translation: the input is past a limit. */
bool asm_give_up(struct asm_unit *unit, const char *format, struct ccrh_span culprit);

/* The place of AT in the current line. */
struct ccrh_location asm_locate(const struct asm_unit *unit, const char *at);

/* Makes messages be about STATEMENT. */
void asm_visit(struct asm_unit *unit, const struct asm_statement *statement);

/* Whether STATEMENT is the last that its line makes. */
bool asm_ends_line(const struct asm_statement *statement);

/* Null when nothing has mentioned NAME. */
struct asm_symbol *asm_find_symbol(const struct asm_unit *unit, struct ccrh_span name);
struct asm_symbol *asm_symbol(struct asm_unit *unit, struct ccrh_span name);

/* Appends a statement for the current line, with a copy of the COUNT OPERANDS. */
struct asm_statement *asm_add_statement(struct asm_unit *unit, enum asm_statement_kind kind,
                                        struct ccrh_span head, const struct asm_operand *operands,
                                        size_t count);

#endif
