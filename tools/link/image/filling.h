/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bytes that -space puts into a gap. */
#ifndef CCRH_LINK_IMAGE_FILLING_H
#define CCRH_LINK_IMAGE_FILLING_H

#include "link/image/pieces.h"
#include "link/options/image_options.h"

enum { ERASED_FLASH = 0xff };

/* GAP without the remainder that is too short for FILLER's value. */
struct span whole_units(struct span gap, struct filler filler);

/* Appends a piece for GAP, unless that is empty. One that is too large is an error. */
void add_filling(piece_list *pieces, struct span gap, struct filler filler);

#endif
