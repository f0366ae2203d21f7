/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds the call graph of a linked image, and runs the checks on it that the options ask for. */
#ifndef CCRH_LINK_CHECKS_GRAPH_CHECKS_H
#define CCRH_LINK_CHECKS_GRAPH_CHECKS_H

#include "link/layout/layout.h"

/* PATH is the image's file. For --self-contained, IMAGE must have its relocations. */
void check_call_graph(const struct layout *layout, const struct elf_file *image, const char *path);

#endif
