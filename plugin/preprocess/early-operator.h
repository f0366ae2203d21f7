/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Before version 12, GCC carries out a _Pragma in a macro's argument when it expands the argument,
   and so ahead of all that the macro yields. A plugin cannot delay that, so it is an error. */
#ifndef CCRH_PREPROCESS_EARLY_OPERATOR_H
#define CCRH_PREPROCESS_EARLY_OPERATOR_H

#include "support/compilation.h"

static const bool GCC_RUNS_OPERATOR_EARLY = BUILDING_GCC_MAJOR < 12;

/* A _Pragma at WHERE has just given a CC-RH pragma. */
void note_pragma_operator(location_t where);

void watch_for_early_operators(cpp_reader *reader);

#endif
