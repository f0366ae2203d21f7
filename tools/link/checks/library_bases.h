/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Short access to a variable of the compiler's own libraries, which only ld reads. */
#ifndef CCRH_LINK_CHECKS_LIBRARY_BASES_H
#define CCRH_LINK_CHECKS_LIBRARY_BASES_H

#include "object/program.h"

/* The script cannot tell the base of what the compiler's own libraries define; the image can. */
void check_library_bases(const struct program *program, const struct elf_file *image);

#endif
