/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Letting "##" stand between two tokens that make no single one, as in "block.##name". Both stay.

   Why: CC-RH takes that, and libcpp's error has no option.
   Relies on: the English text of libcpp's message, and on libcpp keeping both tokens after it.
   Should the text change, the error comes back.
   Test: ccrh.internals/failed-pastes.c */
#ifndef CCRH_INTERNALS_FAILED_PASTES_H
#define CCRH_INTERNALS_FAILED_PASTES_H

#include "support/compilation.h"

void allow_failed_pastes();

#endif
