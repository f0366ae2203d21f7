/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hardware, or another program, may read a named section that opens a group by its address. */
#ifndef CCRH_LINK_CHECKS_SHIFTED_BLOCKS_H
#define CCRH_LINK_CHECKS_SHIFTED_BLOCKS_H

#include "link/layout/extents.h"

/* Warns where --gc-sections has dropped a piece of one, and so moved the pieces after it. */
void warn_of_shifted_blocks(const struct layout *layout, const struct elf_file *image,
                            const extent_list *extents);

#endif
