/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Calls and uses that cross from one core of "#pragma pmodule" to another. */
#ifndef CCRH_SECTIONS_PMODULE_CHECKS_H
#define CCRH_SECTIONS_PMODULE_CHECKS_H

void set_up_cores();

#endif
