/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A program's files as words of a compiler command. */
#ifndef CCRH_LINK_OUTPUT_INPUT_ARGUMENTS_H
#define CCRH_LINK_OUTPUT_INPUT_ARGUMENTS_H

#include "object/program.h"

/* Passes WORDS on to ld, through a file if they are many. */
void add_linker_words(word_list *command, const word_list *words);

/* The objects, and then the members that are linked. ld gets no say in which. */
void add_linked_files(word_list *command, const struct program *program);

/* For a partial link: also the archives to search, since only ld can tell what LTO code needs. */
void add_searched_files(word_list *command, const struct program *program);

#endif
