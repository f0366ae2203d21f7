/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under pic and pid nothing relocates the image, so no initialised memory may hold an address that
   moves. The program's own initialisers are checked, and GCC is kept from making any. */
#ifndef CCRH_ADDRESSING_MOVING_INITIALISERS_H
#define CCRH_ADDRESSING_MOVING_INITIALISERS_H

/* Must come before set_up_placing, because GCC calls the callbacks of an event in reverse. */
void set_up_position_independent_data();

#endif
