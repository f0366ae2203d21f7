/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files of options, which Renesas calls subcommand files, as CS+ or an editor saves them. */
#ifndef CCRH_HOST_RESPONSE_FILE_H
#define CCRH_HOST_RESPONSE_FILE_H

#include "base/word_list.h"

/* For all the files that a tool reads, together. */
enum { MOST_RESPONSE_MIB = 4 };

/* The contents last until the next call, and are empty after an error. */
struct ccrh_span read_response_file(const char *path);

/* Their paths, so that no output overwrites one. */
const word_list *response_files_read(void);

struct response_line {
  const char *text;
  unsigned number;
};

typedef VECTOR(struct response_line) response_lines;

/* Joins continued lines, and drops comments and blank lines. PATH is for messages. */
response_lines split_response_file(const char *path, struct ccrh_span contents);

/* The command line after the program's name, with each @FILE replaced by its words, as ccrh and
   asrh read them: quotes group, ^ escapes, and # starts a line of comment. */
word_list expand_option_files(int argc, char **argv);

/* The same, but a file whose own name starts with @ can still be an input, or the value of -o. */
word_list expand_link_files(int argc, char **argv);

#endif
