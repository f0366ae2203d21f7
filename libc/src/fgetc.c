/* SPDX-License-Identifier: 0BSD */
/* All input passes here, so a program's own fgetc supplies all of it. */
#include <stdio.h>

int fgetc(FILE *stream)
{
  int c = stream->unget_c;
  stream->unget_c = EOF;
  if (c != EOF)
    return c;
  return stream->handle ? *(volatile unsigned char *)stream->handle : _ccrh_getc(stream);
}
