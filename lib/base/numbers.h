/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Numbers as they are written in a tool's options. */
#ifndef CCRH_BASE_NUMBERS_H
#define CCRH_BASE_NUMBERS_H

#include "base/text.h"

#include <stdint.h>

/* An address as rlink spells it: hexadecimal, within 32 bits. A leading 0x is allowed. */
bool parse_hexadecimal(struct ccrh_span text, uint32_t *value);

/* A count of bytes: decimal or 0x hexadecimal, perhaps with K or M, within 32 bits. */
bool parse_size(const char *text, uint32_t *value);

#endif
