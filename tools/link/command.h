/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running the compiler and its binutils, with no shell. */
#ifndef CCRH_LINK_COMMAND_H
#define CCRH_LINK_COMMAND_H

#include "link/options.h"

#define ADD_WORDS(command, ...) add_words(command, (const char *const[]){__VA_ARGS__, NULL})
void add_words(word_list *command, const char *const *words);
void add_list(word_list *command, const word_list *words);

/* PATH, spelled so that no tool takes it for an option or a response file. */
const char *as_operand(const char *path);

/* The compiler with the user's flags, but none of the linker's. */
word_list compiler_command(const struct link_options *options);

/* The binutil NAME of that compiler. */
word_list binutil_command(const struct link_options *options, const char *name);

/* Whether it succeeded. With a LOG, its messages go to that file. Exits if it cannot run.
 */
bool run_command(const struct link_options *options, word_list command, const char *log);

#endif
