/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>

static FILE streams[] = {{.unget_c = EOF}, {.unget_c = EOF}, {.unget_c = EOF}};

FILE *_REL_stdin(void)
{
  return &streams[0];
}
FILE *_REL_stdout(void)
{
  return &streams[1];
}
FILE *_REL_stderr(void)
{
  return &streams[2];
}
