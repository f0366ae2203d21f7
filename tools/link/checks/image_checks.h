/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can only be checked once ld has given out the addresses. */
#ifndef CCRH_LINK_CHECKS_IMAGE_CHECKS_H
#define CCRH_LINK_CHECKS_IMAGE_CHECKS_H

#include "link/layout/layout.h"

/* Reports the errors: overlaps, -cpu ranges, reach, and sections that the layout does not know. */
void check_image(const struct layout *layout, const struct elf_file *image);

#endif
