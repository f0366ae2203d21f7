/* SPDX-License-Identifier: 0BSD */
/* For start-up code. */
#ifndef __CCRH_H_C_LIB_H
#define __CCRH_H_C_LIB_H

#include <bits/library.h>

__CCRH_BEGIN
void _INITSCT_RH(void *, void *, void *, void *);
__CCRH_END

#endif
