/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Code stays in the section that a pragma gave it: a flash driver depends on running from RAM. */
#ifndef CCRH_SECTIONS_INLINING_BARRIER_H
#define CCRH_SECTIONS_INLINING_BARRIER_H

void set_up_inlining_barrier();

#endif
