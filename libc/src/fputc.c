/* SPDX-License-Identifier: 0BSD */
/* All output passes here, so a program's own fputc gets all of it. */
#include <stdio.h>

int fputc(int c, FILE *stream)
{
  unsigned char byte = (unsigned char)c;
  if (!stream->handle)
    return _ccrh_putc(byte, stream);
  *(volatile unsigned char *)stream->handle = byte;
  return byte;
}
