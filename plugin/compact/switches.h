/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The instruction "switch", with its table of two bytes for each case. */
#ifndef CCRH_COMPACT_SWITCHES_H
#define CCRH_COMPACT_SWITCHES_H

#include "support/compilation.h"

#if CCRH_RH850

/* Directly after expansion. */
unsigned introduce_switches(function *fun);

/* Before branches are sized, and after the last pass that follows the jumps. */
unsigned size_switch_tables(function *fun);
unsigned emit_switch_tables(function *fun);

bool may_use_switch(function *fun);

#endif
#endif
