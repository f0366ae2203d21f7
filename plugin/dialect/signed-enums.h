/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An enumeration is signed to CC-RH, and to GCC only if one of its values is negative. */
#ifndef CCRH_DIALECT_SIGNED_ENUMS_H
#define CCRH_DIALECT_SIGNED_ENUMS_H

void make_enums_signed();

#endif
