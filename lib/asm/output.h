/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GNU assembly as it is being written, and the symbols and values in it. */
#ifndef CCRH_ASM_OUTPUT_H
#define CCRH_ASM_OUTPUT_H

#include "asm/unit.h"
#include "isa/relocations.h"

struct asm_output {
  struct asm_unit *unit;
  VECTOR(char) text;
  VECTOR(struct ccrh_reference) references;
  VECTOR(const struct asm_symbol *) aliased; /* local symbols that the linker must see */
  const char *fingerprint;
};

void asm_put(struct asm_output *out, const char *text);

/* Small ones in decimal, and others in hexadecimal. */
void asm_put_number(struct asm_output *out, int32_t number);
void asm_put_register(struct asm_output *out, unsigned number);

/* A string for GNU as, with its quotes. */
void asm_put_string(struct asm_output *out, struct ccrh_span bytes);

/* The name alone, as where it is defined. */
void asm_put_symbol(struct asm_output *out, const struct asm_symbol *symbol);

/* VALUE's constant or its one symbol, plus its number, for an operand. */
void asm_put_sum(struct asm_output *out, const struct asm_value *value);

/* The name of the global alias that a local SYMBOL gets, without quotes. */
void asm_put_alias(struct asm_output *out, const struct asm_symbol *symbol);

/* Starts a .reloc directive for the bytes at DISTANCE from here. Its value is to follow. */
void asm_put_relocation(struct asm_output *out, unsigned distance, enum ccrh_relocation relocation);

#endif
