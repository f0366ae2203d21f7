/* SPDX-License-Identifier: 0BSD */
/* Only types: the library has no clock and no calendar. */
#ifndef __CCRH_TIME_H
#define __CCRH_TIME_H

#include <bits/library.h>

#define __need_size_t
#define __need_NULL
#include <stddef.h>

typedef long clock_t;
__extension__ typedef long long time_t;

struct tm {
  int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
};

#endif
