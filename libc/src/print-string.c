/* SPDX-License-Identifier: 0BSD */
#include "internal.h"

#include <limits.h>

/* Inlined, because a frame less is stack saved. */
static inline __attribute__((always_inline)) int print(char *text, size_t size, const char *format,
                                                       va_list arguments)
{
  struct channel out = {._p = (unsigned char *)text,
                        ._r = size > INT_MAX ? INT_MAX : (int)size - 1};
  int length = _svfprintf_r(_REENT, &out, format, arguments);
  if (size)
    *out._p = '\0';
  return length;
}

int vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
  return print(text, size, format, arguments);
}

int vsprintf(char *text, const char *format, va_list arguments)
{
  return print(text, INT_MAX, format, arguments);
}

int snprintf(char *text, size_t size, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  int length = print(text, size, format, arguments);
  va_end(arguments);
  return length;
}

int sprintf(char *text, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  int length = print(text, INT_MAX, format, arguments);
  va_end(arguments);
  return length;
}
