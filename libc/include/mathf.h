/* SPDX-License-Identifier: 0BSD */
/* The mathematical functions for float. */
#ifndef __CCRH_MATHF_H
#define __CCRH_MATHF_H

#include <bits/library.h>

#define HUGE_VALF (__builtin_huge_valf())

#define __CCRH_REAL float
#define __CCRH_NAME(name) name##f
#include <bits/math-functions.h>

#endif
