/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Layouts that link, but will probably fail on the board. */
#ifndef CCRH_LINK_CHECKS_WARNINGS_H
#define CCRH_LINK_CHECKS_WARNINGS_H

#include "link/layout/layout.h"

void warn_of_image(const struct layout *layout, const struct elf_file *image);

/* Those that need no address, for --script. */
void warn_of_layout(const struct layout *layout);

#endif
