/* SPDX-License-Identifier: 0BSD */
/* What the headers share. A C90 program gets only the names that CC-RH declares too. */
#ifndef __CCRH_BITS_LIBRARY_H
#define __CCRH_BITS_LIBRARY_H

#if defined __cplusplus ||                                                                         \
    (!defined __CCRH_PLUGIN_C90__ && defined __STDC_VERSION__ && __STDC_VERSION__ >= 199901L)
#define __CCRH_C99 1
#else
#define __CCRH_C99 0
#endif

#ifdef __cplusplus
#define __CCRH_BEGIN extern "C" {
#define __CCRH_END }
#else
#define __CCRH_BEGIN
#define __CCRH_END
#endif

#define __CCRH_NORETURN __attribute__((__noreturn__))
#define __CCRH_FORMAT(kind, format, first) __attribute__((__format__(kind, format, first)))

#endif
