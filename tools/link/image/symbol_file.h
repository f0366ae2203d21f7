/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -fsymbol: the addresses of global symbols, as assembly for another program to link with. */
#ifndef CCRH_LINK_IMAGE_SYMBOL_FILE_H
#define CCRH_LINK_IMAGE_SYMBOL_FILE_H

#include "base/word_list.h"
#include "link/image/pieces.h"

#include <stdio.h>

/* Reports an error for each of SECTIONS that IMAGE lacks. */
void write_symbol_file(FILE *out, const struct memory_image *image, const word_list *sections);

#endif
