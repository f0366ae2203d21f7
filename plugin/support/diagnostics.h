/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The library's messages, printed by GCC. */
#ifndef CCRH_SUPPORT_DIAGNOSTICS_H
#define CCRH_SUPPORT_DIAGNOSTICS_H

#include "support/compilation.h"

/* Comes before any call of the library that can report or allocate. */
void send_library_messages_to_gcc();

/* IS_EXACT says that WHERE covers the culprit and no more, so that a suggestion can replace it. */
void report_error(location_t where, const ccrh_problem *problem, bool is_exact = false);
void report_warning(location_t where, const ccrh_problem *problem, bool is_exact = false);

#endif
