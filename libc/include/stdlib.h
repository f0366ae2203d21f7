/* SPDX-License-Identifier: 0BSD */
#ifndef __CCRH_STDLIB_H
#define __CCRH_STDLIB_H

#include <bits/library.h>

#define __need_size_t
#define __need_wchar_t
#define __need_NULL
#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 32767
#define MB_CUR_MAX ((size_t)1)

typedef struct {
  int quot, rem;
} div_t;

typedef struct {
  long quot, rem;
} ldiv_t;

typedef struct {
  long long quot, rem;
} lldiv_t;

__CCRH_BEGIN
int abs(int);
long labs(long);
long long llabs(long long);
div_t div(int, int);
ldiv_t ldiv(long, long);
lldiv_t lldiv(long long, long long);

int atoi(const char *);
long atol(const char *);
long long atoll(const char *);
double atof(const char *);
float atoff(const char *);
long strtol(const char *__restrict, char **__restrict, int);
unsigned long strtoul(const char *__restrict, char **__restrict, int);
long long strtoll(const char *__restrict, char **__restrict, int);
unsigned long long strtoull(const char *__restrict, char **__restrict, int);
double strtod(const char *__restrict, char **__restrict);
float strtodf(const char *__restrict, char **__restrict);

void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
int rand(void);
void srand(unsigned);

void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void free(void *);

void abort(void) __CCRH_NORETURN;
void exit(int) __CCRH_NORETURN;
int atexit(void (*)(void));

#if __CCRH_C99
float strtof(const char *__restrict, char **__restrict);
long double strtold(const char *__restrict, char **__restrict);
void _Exit(int) __CCRH_NORETURN;
#endif
__CCRH_END

#endif
