/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the objects of a program must agree on, wherever they are placed. */
#ifndef CCRH_LINK_CHECKS_OBJECT_CHECKS_H
#define CCRH_LINK_CHECKS_OBJECT_CHECKS_H

#include "object/program.h"

/* Reports clashes of Xep, r4 and pid, calls from one core's code into another's, objects whose
 * statics have one alias, and sections with two attributes or one .org. */
void check_objects(const struct program *program);

/* The notes of an image include those of the libraries that only ld has read. */
void check_image_notes(const struct elf_file *image);

#endif
