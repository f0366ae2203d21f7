/* SPDX-License-Identifier: 0BSD */
#include "internal.h"

static int scan(FILE *stream, const char *format, va_list arguments)
{
  struct stream_channel in = {.channel = {.stream = stream, .get = fgetc}};
  in.channel._p = in.window + sizeof in.window;
  int count = __ssvfscanf_r(_REENT, &in.channel, format, arguments);
  /* As ISO C has it, only the last character that was read stays in the stream. */
  if (in.channel._r > 0)
    ungetc(in.channel._p[in.channel._r - 1], stream);
  return count;
}

int vfscanf(FILE *stream, const char *format, va_list arguments)
{
  return scan(stream, format, arguments);
}

int vscanf(const char *format, va_list arguments)
{
  return scan(stdin, format, arguments);
}

int fscanf(FILE *stream, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  int count = scan(stream, format, arguments);
  va_end(arguments);
  return count;
}

int scanf(const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  int count = scan(stdin, format, arguments);
  va_end(arguments);
  return count;
}
