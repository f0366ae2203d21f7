/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What only the objects of CC-RH can get wrong. Their notes are compared like all others. */
#ifndef CCRH_LINK_CHECKS_VENDOR_CHECKS_H
#define CCRH_LINK_CHECKS_VENDOR_CHECKS_H

#include "object/program.h"

/* Reports the objects that cannot be converted, register modes that clash, and code for an FPU that
   the program's core lacks. */
void check_vendor_objects(const struct program *program);

#endif
