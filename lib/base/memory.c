/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/memory.h"

#include "base/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct block {
  struct block *previous;
  max_align_t contents[];
};

static struct block *latest;

void *allocate(size_t size)
{
  struct block *block = calloc(1, sizeof *block + size);
  if (!block)
    report_fatal("out of memory");
  block->previous = latest;
  latest = block;
  return block->contents;
}

void release_memory(void)
{
  while (latest) {
    struct block *previous = latest->previous;
    free(latest);
    latest = previous;
  }
}

char *copy_span(struct ccrh_span span)
{
  char *copy = allocate(span.length + 1);
  return span.length ? memcpy(copy, span.start, span.length) : copy;
}

char *copy_text(const char *text)
{
  return copy_span(ccrh_span_of(text));
}

char *format_text(const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
  va_end(arguments);
  char *text = allocate(size);
  va_start(arguments, format);
  vsnprintf(text, size, format, arguments);
  va_end(arguments);
  return text;
}
