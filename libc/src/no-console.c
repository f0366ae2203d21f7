/* SPDX-License-Identifier: 0BSD */
/* For a program that defines neither function: output is dropped, and there is no input. */
#include <stdio.h>

int _ccrh_putc(int c, FILE *stream)
{
  (void)stream;
  return c;
}

int _ccrh_getc(FILE *stream)
{
  (void)stream;
  return EOF;
}
