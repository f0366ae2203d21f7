/* SPDX-License-Identifier: 0BSD */
/* Without printf, so that an assertion costs little ROM and stack. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

void __ccrh_assertion_failed(const char *condition, const char *file, int line)
{
  char digits[12], *number = digits + sizeof digits;
  *--number = '\0';
  do
    *--number = (char)('0' + line % 10);
  while (line /= 10);
  const char *parts[] = {file, ":", number, ": assertion failed: ", condition, "\n"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
    fputs(parts[i], stderr);
  abort();
}
