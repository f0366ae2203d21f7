/* SPDX-License-Identifier: 0BSD */
/* The output of newlib's formatting. */
#include "internal.h"

/* A string drops what does not fit, which is no failure. */
int __ssputs_r(struct _reent *state, struct channel *out, const char *text, size_t length)
{
  (void)state;
  for (; length; length--, text++)
    if (out->stream) {
      if (out->put((unsigned char)*text, out->stream) == EOF) {
        out->_flags = HAS_FAILED;
        return EOF;
      }
    } else if (out->_r > 0) {
      out->_r--;
      *out->_p++ = (unsigned char)*text;
    }
  return 0;
}
