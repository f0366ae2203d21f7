/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What ep should point at, in each part of a function. */
#ifndef CCRH_COMPACT_EP_PLAN_H
#define CCRH_COMPACT_EP_PLAN_H

#include "compact/machine-insn.h"
#include "compact/webs.h"

#if CCRH_RH850

struct ep_access {
  rtx_insn *insn;
  unsigned place;
  int offset;
  ccrh_access access;
};

enum ep_method {
  EP_RENAMES,    /* the whole web moves to ep */
  EP_COPIES_WEB, /* ep gets a copy where the web gets its only value */
  EP_COPIES_RUN  /* it gets one before the first of some accesses in one block */
};

struct ep_use {
  const web *base;
  ep_method method;
  unsigned first, end; /* in the accesses of the plan */
  int origin;          /* the offset from the base at which ep points */
  int gain;            /* in bytes */
};

struct ep_plan {
  auto_vec<ep_access> accesses;
  auto_vec<ep_use> uses; /* no two need ep at the same time */
  int gain = 0;

  explicit ep_plan(const web_list &webs);
};

/* Whether sld or sst can make the ACCESS when ep points at ORIGIN. */
bool is_within_reach(const ep_access *access, int origin);

/* The only write of BASE; null if it has none, or several. */
rtx_insn *only_write(const web *base);

#endif
#endif
