/* SPDX-License-Identifier: 0BSD */
#include "internal.h"

extern int _REL_sysheap[];
extern size_t _REL_sizeof_sysheap;

void *_ccrh_heap(size_t *size)
{
  *size = _REL_sizeof_sysheap;
  return _REL_sysheap;
}
