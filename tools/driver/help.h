/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What -V and -h print. */
#ifndef CCRH_DRIVER_HELP_H
#define CCRH_DRIVER_HELP_H

#include <stdio.h>

void print_driver_version(FILE *stream);
void print_driver_help(FILE *stream);

#endif
