/* SPDX-License-Identifier: 0BSD */
/* These two alone are not made weak: a program that defines only one must fail to link. */
#include <stddef.h>

int _REL_sysheap[0x1000 / sizeof(int)];
size_t _REL_sizeof_sysheap = sizeof _REL_sysheap;
