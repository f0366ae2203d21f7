/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running the compiler and its binutils, with no shell. */
#ifndef CCRH_HOST_COMMAND_H
#define CCRH_HOST_COMMAND_H

#include "base/word_list.h"

struct toolchain {
  word_list compiler; /* with the user's flags */
  bool verbose;       /* each command is printed */
};

/* Splits the value of --cc at blanks outside quotes. An open quote is reported as an error. */
word_list split_command(const char *command);

/* The text that split_command makes WORDS of. */
const char *join_command(const word_list *words);

/* PATH, spelled so that no tool takes it for an option or a response file. */
const char *as_operand(const char *path);

/* A copy of the compiler's command, to add words to. */
word_list compiler_command(const struct toolchain *toolchain);

/* The binutil NAME of that compiler. */
word_list binutil_command(const struct toolchain *toolchain, const char *name);

/* Whether it succeeded. With a LOG, its messages go to that file. Not starting is fatal. */
bool run_command(const struct toolchain *toolchain, word_list command, const char *log);

/* Its standard output; nothing if it fails. */
word_list lines_printed_by(word_list command);

#endif
