/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma pack" in the forms of both compilers, and the option Xpack. */
#ifndef CCRH_TYPES_PACKING_H
#define CCRH_TYPES_PACKING_H

void set_up_packing();

#endif
