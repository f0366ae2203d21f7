/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef CCRH_BASE_VERSION_H
#define CCRH_BASE_VERSION_H

#define CCRH_VERSION "1.1.0"
/* The value of __CCRH_PLUGIN__: major * 10000 + minor * 100 + patch. */
#define CCRH_VERSION_NUMBER 10100
/* The version of CC-RH that is imitated: the value of __RENESAS_VERSION__. */
#define CCRH_RENESAS_VERSION 0x02030000

#endif
