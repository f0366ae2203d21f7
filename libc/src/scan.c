/* SPDX-License-Identifier: 0BSD */
/* The input of newlib's scanning. */
#include "internal.h"

/* A stream is read one character at a time, into the end of its window. */
int __ssrefill_r(struct _reent *state, struct channel *in)
{
  (void)state;
  in->_r = 0;
  int c = in->stream ? in->get(in->stream) : EOF;
  if (c == EOF)
    return EOF;
  struct stream_channel *whole = (struct stream_channel *)in;
  in->_p = whole->window + sizeof whole->window - 1;
  *in->_p = (unsigned char)c;
  in->_r = 1;
  return 0;
}

/* What a string gets back is what it holds, and it may be in ROM. */
int _sungetc_r(struct _reent *state, int c, struct channel *in)
{
  (void)state;
  if (in->stream) {
    struct stream_channel *whole = (struct stream_channel *)in;
    if (in->_p == whole->window)
      return EOF;
    in->_p[-1] = (unsigned char)c;
  }
  in->_p--;
  in->_r++;
  return c;
}

size_t _sfread_r(struct _reent *state, void *buffer, size_t size, size_t count, struct channel *in)
{
  unsigned char *bytes = buffer;
  size_t done = 0;
  for (; done < size * count && (in->_r > 0 || __ssrefill_r(state, in) == 0); in->_r--)
    bytes[done++] = *in->_p++;
  return done / size;
}
