/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What rlink's map and its list of a library share: a heading, the options and the messages. */
#ifndef CCRH_LINK_MAP_LIST_FILE_H
#define CCRH_LINK_MAP_LIST_FILE_H

#include "link/options/link_options.h"

#include <stdio.h>

/* From now on a run that fails leaves that much at PATH. */
void promise_list_file(const struct link_options *options, const char *path);

/* Writes that much, for the caller to go on. */
FILE *start_list_file(void);
void finish_list_file(FILE *out);

void put_title(FILE *out, const char *title);

#endif
