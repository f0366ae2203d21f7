/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The .rcpe file that CS+ can save for other tools. It holds finished command lines. */
#ifndef CCRH_BUILD_RCPE_H
#define CCRH_BUILD_RCPE_H

#include "build/project.h"
#include "build/xml.h"

/* FILE is its absolute path. */
void read_rcpe(struct reading *reading, const char *file, const struct element *root,
               project_list *projects);

#endif
