/* SPDX-License-Identifier: 0BSD */
#include "internal.h"

#include <string.h>

static int scan(const char *text, const char *format, va_list arguments)
{
  struct channel in = {._p = (unsigned char *)text, ._r = (int)strlen(text)};
  return __ssvfscanf_r(_REENT, &in, format, arguments);
}

int vsscanf(const char *text, const char *format, va_list arguments)
{
  return scan(text, format, arguments);
}

int sscanf(const char *text, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  int count = scan(text, format, arguments);
  va_end(arguments);
  return count;
}
