/* SPDX-License-Identifier: 0BSD */
/* There is no guard, because each inclusion looks at NDEBUG anew. */
#include <bits/library.h>

__CCRH_BEGIN
void __ccrh_assertion_failed(const char *, const char *, int) __CCRH_NORETURN;
__CCRH_END

#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition)                                                                          \
  ((condition) ? (void)0 : __ccrh_assertion_failed(#condition, __FILE__, __LINE__))
#endif

#if !defined __cplusplus && defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
#define static_assert _Static_assert
#endif
