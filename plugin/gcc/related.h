/* SPDX-License-Identifier: GPL-3.0-or-later */
/* CC-RH's pragmas other than section and pmodule, and the surroundings that its sources expect. */
#ifndef CCRH_RELATED_H
#define CCRH_RELATED_H

/* Called in lto1 too. */
void set_up_related_pragmas();

#endif
