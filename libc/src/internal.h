/* SPDX-License-Identifier: 0BSD */
/* Where the sources here meet those of newlib. */
#ifndef __CCRH_INTERNAL_H
#define __CCRH_INTERNAL_H

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

/* All that remains of newlib's state for each thread. */
struct _reent {
  int _errno;
};
#define _REENT ((struct _reent *)&errno)

/* What newlib's formatting and scanning take for a FILE. They read the members with underscores. */
struct channel {
  unsigned char *_p; /* the next character */
  int _r;            /* how many may be read or written there */
  FILE *stream;      /* null for a string */
  union {            /* pointers, so that a program with only strings links no stream */
    int (*put)(int, FILE *);
    int (*get)(FILE *);
  };
  short _flags;
};

/* The window has room for what scanning gives back when a number turns out to be none. */
struct stream_channel {
  struct channel channel;
  unsigned char window[12];
};

enum { HAS_FAILED = 1 };

int _svfprintf_r(struct _reent *, struct channel *, const char *, va_list);
int __ssputs_r(struct _reent *, struct channel *, const char *, size_t);

int __ssvfscanf_r(struct _reent *, struct channel *, const char *, va_list);
int __ssrefill_r(struct _reent *, struct channel *);
int _sungetc_r(struct _reent *, int, struct channel *);
size_t _sfread_r(struct _reent *, void *, size_t, size_t, struct channel *);

/* The memory in which one conversion between text and floating point does its long arithmetic. */
struct workspace {
  struct _Bigint **free_lists, *powers_of_5, *result;
  int result_size_class;
  size_t used_words;
  unsigned long words[sizeof(double) == 8 ? 768 : 192];
};
extern struct workspace __ccrh_workspace;
void __ccrh_clear_workspace(void);
void *__ccrh_take_workspace(size_t size);

char *__ccrh_dtoa(struct _reent *, double, int, int, int *, int *, char **);
double __ccrh_read_double(const char *, char **);
float __ccrh_read_float(const char *, char **);
#if __SIZEOF_DOUBLE__ == 8
#define READ_DOUBLE __ccrh_read_double
#else
#define READ_DOUBLE __ccrh_read_float
#endif

/* The memory from which malloc takes. */
void *_ccrh_heap(size_t *size);

/* A system call of GDB's simulator. */
enum { SIMULATOR_EXIT = 1, SIMULATOR_READ = 3, SIMULATOR_WRITE = 4 };
int __ccrh_ask_simulator(int call, int first, void *second, int third);

#endif
