/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tools' sink, which prints "TOOL: [FILE[:LINE[:COLUMN]]: ]error: TEXT". This is the only part
   of the library that exits, and the plugin does not use it. */
#ifndef CCRH_HOST_CONSOLE_H
#define CCRH_HOST_CONSOLE_H

#include "base/diagnostic.h"

#include "base/word_list.h"

#include <stdio.h>

/* Later ones are counted, but not shown. */
enum { MOST_ERRORS = 100 };

/* Sends all messages to STREAM from now on, and counts errors from 0. */
void open_console(const char *tool, FILE *stream);
const char *tool_name(void);

/* From now on the messages go to the file PATH as well. */
void copy_messages_to(const char *path);

/* The messages of another program go wherever ours do, as they are. */
void pass_on_messages(struct ccrh_span text);

/* The errors and warnings so far, without the tool's name. */
const word_list *shown_problems(void);

/* Exits if an error has been reported. */
void stop_after_errors(void);

#endif
