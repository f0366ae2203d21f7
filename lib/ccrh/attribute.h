/* SPDX-License-Identifier: GPL-3.0-or-later */
/* CC-RH's section attributes. The grammar, the names, the addressing and the tools all read this
   one table. */
#ifndef CCRH_ATTRIBUTE_H
#define CCRH_ATTRIBUTE_H

#include "base/problem.h"
#include "isa/access_form.h"

enum ccrh_kind { CCRH_TEXT, CCRH_DATA, CCRH_CONST, CCRH_KINDS };
enum ccrh_base { CCRH_BASE_R0, CCRH_BASE_GP, CCRH_BASE_EP, CCRH_BASE_PC, CCRH_BASES };

/* The options on which an attribute's validity depends. */
enum ccrh_condition {
  CCRH_EP_FIXED = 1 << 0,
  CCRH_GP_FIXED = 1 << 1,
  CCRH_PIC = 1 << 2,
  CCRH_PIROD = 1 << 3,
  CCRH_PID = 1 << 4,
  /* No attribute depends on these two. */
  CCRH_OWN_ABI = 1 << 5,     /* abi=ccrh */
  CCRH_SHORT_DOUBLE = 1 << 6 /* Xdbl_size=4 */
};

struct ccrh_attribute {
  const char *name;
  enum ccrh_kind kind;
  const char *section;
  const char *bss_section; /* data only */
  enum ccrh_base base;
  unsigned bits; /* of the offset from BASE: unsigned up to 8, signed above */
  unsigned needs, forbids;
};

enum { CCRH_ATTRIBUTE_COUNT = 21 };
extern const struct ccrh_attribute ccrh_attributes[CCRH_ATTRIBUTE_COUNT];

/* Only assembly files have this one, so no pragma or option finds it. */
extern const struct ccrh_attribute ccrh_plain_tdata;

/* Null when NAME is no attribute. */
const struct ccrh_attribute *ccrh_find_attribute(struct ccrh_span name);

/* Assembly names an attribute by its section without the dot, such as "sbss", in any letter case.
   Null for another word. */
const struct ccrh_attribute *ccrh_find_assembly_attribute(struct ccrh_span word, bool *is_bss);

/* The attribute that NAME is a likely misspelling of, or null. */
const char *ccrh_guess_attribute(struct ccrh_span name);

/* Whether ATTRIBUTE, spelled at WHERE, may be used under CONDITIONS. */
bool ccrh_attribute_is_valid(const struct ccrh_attribute *attribute, unsigned conditions,
                             struct ccrh_span where, struct ccrh_problem *problem);

/* The option among CONDITIONS under which ATTRIBUTE may cover only declarations, or null. Those are
   how position-independent code names what stays at a fixed address. */
const char *ccrh_option_against_definitions(const struct ccrh_attribute *attribute,
                                            unsigned conditions);

/* The shortest form that reaches all of an ATTRIBUTE section in one instruction, or CCRH_FORMS. */
enum ccrh_form_id ccrh_direct_form(const struct ccrh_attribute *attribute,
                                   struct ccrh_access access, unsigned alignment);

#endif
