/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under pic and pid nothing relocates the image, so no initialised memory may hold an address that
   moves. The program's own initialisers are checked, and GCC is kept from making any. */
#ifndef CCRH_ADDRESSING_MOVING_INITIALISERS_H
#define CCRH_ADDRESSING_MOVING_INITIALISERS_H

#include "support/compilation.h"

#if CCRH_RH850

void refuse_moving_initialisers();

/* For the initial images of automatic variables. */
void keep_addresses_out_of_images();

#endif

#endif
