/* SPDX-License-Identifier: 0BSD */
/* Where there is a .heap.bss, ccrh-link puts this in the place of the function in heap.c. */
#include "internal.h"

extern char heap_start[] __asm__("__s.heap.bss"), heap_end[] __asm__("__e.heap.bss");

void *__wrap__ccrh_heap(size_t *size)
{
  *size = (size_t)(heap_end - heap_start);
  return heap_start;
}
