/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The __COM_ routines, which CC-RH's code calls for arithmetic that the core lacks. */
#ifndef CCRH_LINK_OUTPUT_OPERATION_ROUTINES_H
#define CCRH_LINK_OUTPUT_OPERATION_ROUTINES_H

#include "host/command.h"
#include "object/program.h"

/* Adds an object to COMMAND with just those that PROGRAM needs and does not define, if any. */
void add_operation_routines(word_list *command, const struct toolchain *toolchain,
                            const struct program *program);

#endif
