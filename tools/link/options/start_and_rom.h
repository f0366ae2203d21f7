/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The values of -start and -rom, in today's spelling and in the older one. */
#ifndef CCRH_LINK_OPTIONS_START_AND_ROM_H
#define CCRH_LINK_OPTIONS_START_AND_ROM_H

#include "link/options/link_options.h"

/* "A,(B:C),D/100,E/200" or "A,B(100),E(200)". Overlays nest at most two deep, the outer one being
   a colon outside parentheses. After an error only complete groups have been added. */
bool parse_start(const char *text, start_list *items);

/* "A=B,C=D" or "(A,B),(C,D)". */
bool parse_rom(const char *text, pair_list *pairs);

#endif
