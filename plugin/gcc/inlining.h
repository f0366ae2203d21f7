/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Code stays in the section that a pragma gave it: a flash driver depends on running from RAM. */
#ifndef CCRH_INLINING_H
#define CCRH_INLINING_H

void set_up_inlining();

#endif
