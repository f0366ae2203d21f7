/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options that make a library or an object, instead of an image. */
#ifndef CCRH_LINK_OPTIONS_LIBRARY_OPTIONS_H
#define CCRH_LINK_OPTIONS_LIBRARY_OPTIONS_H

#include "link/options/rlink_options.h"

/* Whether VALUE, of -form, asks for one. */
bool take_product_form(struct rlink_parser *parser, const char *value);

void take_replace(struct rlink_parser *parser, const char *value);
void take_extract(struct rlink_parser *parser, const char *value);
void take_strip(struct rlink_parser *parser, const char *value);
void take_duplicate_modules(struct rlink_parser *parser, const char *value);

/* Refuses those that do not go with the form. */
void finish_library_options(struct link_options *options);

#endif
