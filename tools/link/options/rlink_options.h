/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of Renesas' linker, on the command line and in subcommand files. */
#ifndef CCRH_LINK_OPTIONS_RLINK_OPTIONS_H
#define CCRH_LINK_OPTIONS_RLINK_OPTIONS_H

#include "host/arguments.h"
#include "link/options/link_options.h"

enum { DEEPEST_SUBCOMMAND = 16, MOST_SUBCOMMANDS = 1024 };

/* Start with OPTIONS and READ_FILE. */
struct rlink_parser {
  struct link_options *options;
  file_reader *read_file;
  unsigned depth, files;
  size_t run;
  bool run_has_ended, has_exited, has_given_up;
};

struct run *current_run(struct rlink_parser *parser);

/* TEXT without its quotes, and with slashes for backslashes. */
char *path_of(struct ccrh_span text);

/* False, with nothing taken, when the next argument is not one of rlink's options. */
bool take_rlink_option(struct rlink_parser *parser, struct arguments *arguments);

/* The supported option that NAME is a likely misspelling of, or null. */
const char *guess_rlink_option(struct ccrh_span name);

/* SUGGESTION may be null. */
void refuse_unknown_option(struct ccrh_span name, const char *suggestion);

#endif
