/* SPDX-License-Identifier: 0BSD */
/* Unformatted output. Nothing is buffered. */
#include <stdio.h>

int putc(int c, FILE *stream)
{
  return fputc(c, stream);
}
int putchar(int c)
{
  return fputc(c, stdout);
}

int fputs(const char *text, FILE *stream)
{
  for (; *text; text++)
    if (fputc((unsigned char)*text, stream) == EOF)
      return EOF;
  return 0;
}

int puts(const char *text)
{
  return fputs(text, stdout) == EOF || fputc('\n', stdout) == EOF ? EOF : 0;
}

size_t fwrite(const void *items, size_t size, size_t count, FILE *stream)
{
  const unsigned char *bytes = items;
  size_t done = 0;
  while (done < size * count && fputc(bytes[done], stream) != EOF)
    done++;
  return size ? done / size : 0;
}

int fflush(FILE *stream)
{
  (void)stream;
  return 0;
}
