/* SPDX-License-Identifier: GPL-3.0-or-later */
/* String literals, __func__ and compound literals, found while their locations are still known. */
#ifndef CCRH_SECTIONS_LITERALS_H
#define CCRH_SECTIONS_LITERALS_H

void set_up_literals();

#endif
