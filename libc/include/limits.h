/* SPDX-License-Identifier: 0BSD */
#ifndef __CCRH_LIMITS_H
#define __CCRH_LIMITS_H

/* This tells GCC's own header to look for no further one. */
#define _LIBC_LIMITS_H_
#include_next <limits.h>

/* CC-RH has long long in C90 too. */
#ifndef LLONG_MAX
#define LLONG_MAX __LONG_LONG_MAX__
#define LLONG_MIN (-LLONG_MAX - 1LL)
#define ULLONG_MAX (LLONG_MAX * 2ULL + 1ULL)
#endif

#endif
