/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A program's files as words of a compiler command. */
#ifndef CCRH_LINK_OUTPUT_INPUT_ARGUMENTS_H
#define CCRH_LINK_OUTPUT_INPUT_ARGUMENTS_H

#include "object/program.h"

void add_objects(word_list *command, const struct program *program);
void add_archives(word_list *command, const struct program *program);

#endif
