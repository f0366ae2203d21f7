/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh's command line, checked against the table. Nothing here touches a file. */
#ifndef CCRH_DRIVER_OPTIONS_H
#define CCRH_DRIVER_OPTIONS_H

#include "base/table.h"
#include "base/word_list.h"
#include "ccrh/options.h"
#include "driver/option_table.h"

/* One use of an option, or one item of its list. */
struct setting {
  const struct option_row *row;
  const char *value; /* or null */
};

struct macro {
  const char *name;
  const char *value; /* null for -U */
  bool is_for_c;     /* else only the assembler can have the name */
};

struct driver_options {
  VECTOR(struct setting) settings; /* those that count, in their order */
  VECTOR(struct macro *) macros;   /* one for each name */
  struct table macros_by_name;
  word_list inputs;
  word_list plugin_options;
  struct ccrh_options plugin; /* what the plugin makes of those */
  bool uses_fpu;
};

enum request { WANTS_BUILD, WANTS_VERSION, WANTS_HELP };

/* -V and -h cancel all else, even errors, so this comes before the parsing. */
enum request find_request(const word_list *words);

/* Reports all that is wrong or refused. */
struct driver_options parse_driver_options(const word_list *words);

/* In all three, NAME is one of the table's. The value is null if there is none. */
bool is_given(const struct driver_options *options, const char *name);
const char *option_value(const struct driver_options *options, const char *name);
word_list option_values(const struct driver_options *options, const char *name);

bool has_value(const struct driver_options *options, const char *name, const char *value);

/* As it would be typed. */
const char *spell_setting(const struct setting *setting);

#endif
