/* SPDX-License-Identifier: 0BSD */
#include "internal.h"

static int print(FILE *stream, const char *format, va_list arguments)
{
  struct channel out = {.stream = stream, .put = fputc};
  return _svfprintf_r(_REENT, &out, format, arguments);
}

int vfprintf(FILE *stream, const char *format, va_list arguments)
{
  return print(stream, format, arguments);
}

int vprintf(const char *format, va_list arguments)
{
  return print(stdout, format, arguments);
}

int fprintf(FILE *stream, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  int count = print(stream, format, arguments);
  va_end(arguments);
  return count;
}

int printf(const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  int count = print(stdout, format, arguments);
  va_end(arguments);
  return count;
}
