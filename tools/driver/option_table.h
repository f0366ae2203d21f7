/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every option of CC-RH's ccrh, and what becomes of it here. The parser, the help and the test of
   docs/ccrh.md all read this table. */
#ifndef CCRH_DRIVER_OPTION_TABLE_H
#define CCRH_DRIVER_OPTION_TABLE_H

#include <stddef.h>

enum treatment { TRANSLATED, PASSED_OVER, REFUSED, OWN_OPTION, TREATMENTS };

enum option_trait {
  TO_PLUGIN = 1 << 0,    /* the plugin has an option of the same spelling */
  TO_ASSEMBLER = 1 << 1, /* and so has asrh */
  REPEATS = 1 << 2,      /* a second use adds to the first; otherwise it replaces it */
  LIST = 1 << 3,         /* the value is a list with commas, whose items add up */
  WARNS = 1 << 4,        /* TEXT is given as a warning */
  STAGE = 1 << 5,        /* of these, only the last counts */
  LEVEL = 1 << 6,        /* the same */
  LEVEL_ITEM = 1 << 7    /* a later level cancels it */
};

/* An option has several rows if its values are treated differently.

   VALUES is also the grammar. "=a|b" needs one of the words, and "[=a|b]" may have one. N is a
   number, and any other word in capitals is any text. Without the "=", the text is joined to NAME.
 */
struct option_row {
  const char *name, *values;
  enum treatment treatment;
  unsigned traits;       /* a set of option_trait */
  const char *gcc_flags; /* with blanks between them, or null */
  const char *text;      /* its effect, or the reason why it has none or is refused */
};

/* Ends with a row whose name is null. */
extern const struct option_row option_table[];

#endif
