/* SPDX-License-Identifier: 0BSD */
/* newlib's small allocator, with the whole heap as its first free block. */
#include "internal.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct free_block {
  long size;
  struct free_block *next;
};

extern struct free_block *__malloc_free_list;
void *__ccrh_malloc(size_t size);
void __ccrh_free(void *block);
size_t __ccrh_block_size(void *block);

/* If the allocator grew the heap by itself, it would never join a free block to the unused rest. */
static void open_heap(void)
{
  size_t size;
  char *start = _ccrh_heap(&size);
  size_t padding = -(uintptr_t)start % sizeof(long);
  if (size < padding + sizeof(struct free_block))
    return;
  __malloc_free_list = (struct free_block *)(start + padding);
  *__malloc_free_list = (struct free_block){(long)((size - padding) & -sizeof(long)), NULL};
}

void *malloc(size_t size)
{
  static _Bool is_open;
  if (!is_open)
    open_heap();
  is_open = 1;
  return __ccrh_malloc(size);
}

void free(void *block)
{
  __ccrh_free(block);
}

void *realloc(void *block, size_t size)
{
  if (!block)
    return malloc(size);
  if (!size) {
    free(block);
    return NULL;
  }
  size_t old_size = __ccrh_block_size(block);
  if (size <= old_size)
    return block;
  void *larger = malloc(size);
  if (larger) {
    memcpy(larger, block, old_size);
    free(block);
  }
  return larger;
}
