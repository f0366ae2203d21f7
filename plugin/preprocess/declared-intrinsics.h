/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A source may declare or define a function with an intrinsic's name. Calls still mean the
   intrinsic. */
#ifndef CCRH_PREPROCESS_DECLARED_INTRINSICS_H
#define CCRH_PREPROCESS_DECLARED_INTRINSICS_H

void accept_declared_intrinsics();

#endif
