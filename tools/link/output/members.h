/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-link alone chooses the members of the user's archives, and ld gets only those. What the
   start-up code and the compiler's libraries need shows only in a link. So ld reports on the
   symbols of the idle members, and if it wanted one, that member joins and the link is redone. */
#ifndef CCRH_LINK_OUTPUT_MEMBERS_H
#define CCRH_LINK_OUTPUT_MEMBERS_H

#include "link/options/link_options.h"
#include "object/program.h"

/* Reads and checks PROGRAM's files, and makes them ready for ld. Failure is fatal. */
void load_program(const struct link_options *options, struct program *program);

/* Makes ld report each use and each definition of a symbol that only an idle member has. */
void trace_idle_symbols(word_list *command, const struct program *program);

/* Takes those reports out of ld's MESSAGES. Returns the symbols that the link needed. */
word_list find_wanted_symbols(const struct program *program, word_list *messages);

/* Adds the members that define WANTED to a loaded PROGRAM. Failure is fatal. */
void load_late_members(const struct link_options *options, struct program *program,
                       const word_list *wanted);

#endif
