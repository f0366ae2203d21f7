/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The separate lives of the registers. A web is the writes and reads of one register that
   reach each other, and could all move to another register together. */
#ifndef CCRH_COMPACT_WEBS_H
#define CCRH_COMPACT_WEBS_H

#include "support/compilation.h"

#if CCRH_RH850

/* Instructions are counted in the order of the code. One reads at twice its number, and writes at
   the place after that. */
struct place_range {
  unsigned first, last;
};

struct web_reference {
  rtx_insn *insn;
  rtx *location;
  unsigned place;
  bool is_write;
};

struct web {
  unsigned number; /* of the register */
  bool is_bound;   /* to that register, as an argument is */
  bool comes_from_caller;
  vec<web_reference> references; /* in the order of the code; those of debug instructions too */
  vec<place_range> life;
};

struct web_list {
  auto_vec<web> all;
  unsigned places;

  /* Needs find_deaths. */
  explicit web_list(function *fun);
  ~web_list();
};

#endif
#endif
