/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The directives that choose a section, or a place in it. Each starts after HEAD, its directive,
   and reports its own errors. */
#ifndef CCRH_ASM_SECTIONS_H
#define CCRH_ASM_SECTIONS_H

#include "asm/token.h"

bool asm_parse_section(struct asm_unit *unit, const struct asm_token *head);

/* .cseg and .dseg. NAME stood before it, or is null. */
bool asm_parse_segment(struct asm_unit *unit, const struct asm_token *name,
                       const struct asm_token *head);
bool asm_parse_org(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_offset(struct asm_unit *unit, const struct asm_token *head);
bool asm_parse_align(struct asm_unit *unit, const struct asm_token *head);

/* Opens the default section if there is none yet. With HAS_CONTENTS, a bss section is an error. */
bool asm_need_section(struct asm_unit *unit, const struct asm_token *head, bool has_contents);

/* Once the source is read: sets names_section in the symbols. */
void asm_mark_section_names(struct asm_unit *unit);

#endif
