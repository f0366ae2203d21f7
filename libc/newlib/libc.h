/* SPDX-License-Identifier: 0BSD */
/* Stands in for newlib's own headers in its libc/: one locale, no locks, and no state but errno. */
#include "../src/internal.h"

#include <ctype.h>
#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define __IEEE_LITTLE_ENDIAN
#if __SIZEOF_DOUBLE__ == 4
#define _DOUBLE_IS_32BITS
#endif
#define _WANT_IO_LONG_LONG
#define _WANT_IO_C99_FORMATS
#define STRING_ONLY

#define _LONG_DOUBLE long double
#define _ATTRIBUTE(list) __attribute__(list)
#define __inhibit_loop_to_libcall
#define __unused __attribute__((unused))

typedef int32_t __int32_t, __Long;
typedef int64_t __int64_t;
typedef uint32_t __uint32_t, __ULong;
typedef unsigned char u_char;
typedef unsigned short u_short;
typedef unsigned u_int;
typedef unsigned long u_long;
typedef __WINT_TYPE__ wint_t;

/* ISO C has no such errors. */
#define ENOMEM errno
#define EINVAL errno

struct __suio;
#define FILE struct channel
#define __SERR HAS_FAILED
#define __sferror(channel) ((channel)->_flags & HAS_FAILED)
#define ORIENT(channel, width)

typedef void *locale_t;
typedef struct {
  int __count;
} mbstate_t;
static const struct lconv {
  char *decimal_point, *thousands_sep, *grouping;
} c_locale = {".", "", ""};
#define _localeconv_r(state) (&c_locale)
#define __get_numeric_locale(locale) (&c_locale)
#define __get_current_locale() NULL
#define isspace_l(c, locale) isspace(c)
#define iswspace(c) isspace((int)(c))
#define _mbrtowc_r(state, wide, text, length, shift)                                               \
  ((wide) ? (*(wide) = (unsigned char)*(text)) != 0 : *(text) != 0)
#define __WCTOMB(state, text, wide, shift) (*(text) = (char)(wide), 1)
#define WEOF ((wint_t)-1)

struct _Bigint {
  struct _Bigint *_next;
  int _k, _maxwds, _sign, _wds;
  __ULong _x[1];
};
#define _Kmax 15
#define _REENT_CHECK_MP(state)
#define _REENT_MP_FREELIST(state) __ccrh_workspace.free_lists
#define _REENT_MP_P5S(state) __ccrh_workspace.powers_of_5
#define _REENT_MP_RESULT(state) __ccrh_workspace.result
#define _REENT_MP_RESULT_K(state) __ccrh_workspace.result_size_class
#define _calloc_r(state, count, size) __ccrh_take_workspace((count) * (size))
#define _malloc_r(state, size) (__ccrh_clear_workspace(), __ccrh_take_workspace(size))
#define _free_r(state, block) ((void)0)
#define __assert_func(...) abort()

#define _sbrk_r(size) ((void *)-1)

unsigned char *__sccl(char *, unsigned char *);
long _strtol_r(struct _reent *, const char *, char **, int);
unsigned long _strtoul_r(struct _reent *, const char *, char **, int);
long long _strtoll_r(struct _reent *, const char *, char **, int);
unsigned long long _strtoull_r(struct _reent *, const char *, char **, int);
