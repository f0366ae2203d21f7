/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the values of the options in requests.h, for the table of rlink's options. */
#ifndef CCRH_LINK_OPTIONS_REQUEST_OPTIONS_H
#define CCRH_LINK_OPTIONS_REQUEST_OPTIONS_H

#include "link/options/rlink_options.h"

void take_binary(struct rlink_parser *parser, const char *value);
void take_rename(struct rlink_parser *parser, const char *value);
void take_lib_rename(struct rlink_parser *parser, const char *value);
void take_delete(struct rlink_parser *parser, const char *value);
void take_hide(struct rlink_parser *parser, const char *value);
void take_aligned_section(struct rlink_parser *parser, const char *value);
void take_padding(struct rlink_parser *parser, const char *value);
void take_overrun_fetch(struct rlink_parser *parser, const char *value);
void take_reserve_prefetch_area(struct rlink_parser *parser, const char *value);
void take_optimize(struct rlink_parser *parser, const char *value);
void take_nooptimize(struct rlink_parser *parser, const char *value);
void take_allow_optimize_entry_block(struct rlink_parser *parser, const char *value);
void take_symbol_forbid(struct rlink_parser *parser, const char *value);
void take_section_forbid(struct rlink_parser *parser, const char *value);
void take_absolute_forbid(struct rlink_parser *parser, const char *value);
void take_change_message(struct rlink_parser *parser, const char *value);

/* Refuses those that do not go with what is to be written. */
void check_requests(const struct link_options *options);

/* Cuts VALUE at each of SEPARATORS that is outside quotes and parentheses. The items lose their
   quotes, and empty ones are left out. */
word_list split_items(const char *value, const char *separators);

/* Whether ITEM is HEAD(INSIDE). HEAD may be empty, and may hold parentheses itself. */
bool split_parentheses(const char *item, const char **head, const char **inside);

#endif
