/* SPDX-License-Identifier: 0BSD */
#ifndef __CCRH_ERRNO_H
#define __CCRH_ERRNO_H

#include <bits/library.h>

/* The numbers are newlib's. */
#define EDOM 33
#define ERANGE 34
#define EILSEQ 138

__CCRH_BEGIN
extern int errno;
__CCRH_END
#define errno errno

#endif
