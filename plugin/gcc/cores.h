/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Calls and uses that cross from one core of "#pragma pmodule" to another. */
#ifndef CCRH_CORES_H
#define CCRH_CORES_H

void set_up_cores();

#endif
