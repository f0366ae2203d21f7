/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under pic: the addresses of functions, labels and constants are computed from the pc. */
#ifndef CCRH_ADDRESSING_PC_RELATIVE_H
#define CCRH_ADDRESSING_PC_RELATIVE_H

void set_up_position_independent_code();

#endif
