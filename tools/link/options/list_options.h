/* SPDX-License-Identifier: GPL-3.0-or-later */
/* -show and --map, which choose what -list writes. */
#ifndef CCRH_LINK_OPTIONS_LIST_OPTIONS_H
#define CCRH_LINK_OPTIONS_LIST_OPTIONS_H

#include "link/options/rlink_options.h"

void take_show(struct rlink_parser *parser, const char *value);
void take_total_size(struct rlink_parser *parser, const char *value);
void take_map_format(struct link_options *options, const char *value);

/* Sets OPTIONS->shown, once it is known which kind of list there is. */
void finish_list_options(struct link_options *options);

#endif
