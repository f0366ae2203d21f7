/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is an error to GCC and a warning to CC-RH: an aggregate initialised with "= 0", "static"
   after "extern", and the difference of unlike pointers. */
#ifndef CCRH_DIALECT_LENIENT_C_H
#define CCRH_DIALECT_LENIENT_C_H

void accept_lenient_c();

#endif
