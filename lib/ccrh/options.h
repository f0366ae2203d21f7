/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plugin's options: CC-RH's own spellings without their dash. */
#ifndef CCRH_OPTIONS_H
#define CCRH_OPTIONS_H

#include "base/windows_path.h"
#include "ccrh/attribute.h"
#include "isa/cpus.h"

#include <stdint.h>

enum ccrh_stuff { CCRH_STUFF_BSS = 1 << 0, CCRH_STUFF_DATA = 1 << 1, CCRH_STUFF_CONST = 1 << 2 };

enum ccrh_align4 {
  CCRH_ALIGN4_OFF,
  CCRH_ALIGN4_FUNCTION,
  CCRH_ALIGN4_LOOP,
  CCRH_ALIGN4_INNERMOST_LOOP,
  CCRH_ALIGN4_ALL
};

enum ccrh_choice { CCRH_UNSAID, CCRH_NO, CCRH_YES };

/* The bytes that end a string or a line, so that an overrun by text cannot write it back. */
#define CCRH_DEFAULT_GUARD 0xff0a0d00U

/* All zero before the first option. */
struct ccrh_options {
  enum ccrh_choice ep_fixed, gp_fixed, short_access;
  enum ccrh_choice dialect;   /* CCRH_YES for CC-RH's; settled by ccrh_finish_options */
  enum ccrh_choice far_calls; /* Xcall_jump=32 */
  enum ccrh_choice uses_fxu;  /* counts for the G4MH only */
  enum ccrh_cpu_id cpu;
  bool pic, pirod, pid, multi_level, gcc_defaults, bit_order_left, all_volatile;
  bool own_abi, short_double, renesas_asm, compact;
  bool predefine, verbose, help, version;
  unsigned stuff; /* a set of ccrh_stuff */
  unsigned pack;  /* 1, 2, 4, or 0 for none */
  enum ccrh_align4 align4;
  bool has_guard;
  uint32_t guard;
  const char *drives[CCRH_DRIVES]; /* folders, within the texts of the options; or null */
  bool writable_constants;         /* under GCC's -fpic, so that a loader can relocate them */

  /* Complete after ccrh_finish_options. */
  unsigned conditions; /* a set of ccrh_condition */
  const struct ccrh_attribute *defaults[CCRH_KINDS];
};

/* TEXT is NAME or NAME=VALUE. OPTIONS may go on pointing into it. */
bool ccrh_parse_option(struct ccrh_options *options, const char *text,
                       struct ccrh_problem *problem);

/* Checks the combination, and fills in what it implies. */
bool ccrh_finish_options(struct ccrh_options *options, struct ccrh_problem *problem);

struct ccrh_option_help {
  const char *name, *values, *meaning;
};

/* Null past the last option. */
const struct ccrh_option_help *ccrh_describe_option(size_t index);

#endif
