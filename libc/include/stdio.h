/* SPDX-License-Identifier: 0BSD */
/* There are three streams and no files. FILE has the layout that objects of CC-RH expect. */
#ifndef __CCRH_STDIO_H
#define __CCRH_STDIO_H

#include <bits/library.h>

#define __need_size_t
#define __need_NULL
#include <stddef.h>

#define EOF (-1)

typedef struct {
  int mode;
  unsigned handle; /* the address of the stream's byte-wide port, or 0 for the functions below */
  int unget_c;
} FILE;

typedef int fpos_t;

__CCRH_BEGIN
FILE *_REL_stdin(void);
FILE *_REL_stdout(void);
FILE *_REL_stderr(void);
#define stdin (_REL_stdin())
#define stdout (_REL_stdout())
#define stderr (_REL_stderr())

/* A program may define these. Each returns the character, or EOF. */
int _ccrh_putc(int, FILE *);
int _ccrh_getc(FILE *);

int fputc(int, FILE *);
int putc(int, FILE *);
int putchar(int);
int fputs(const char *__restrict, FILE *__restrict);
int puts(const char *);
size_t fwrite(const void *__restrict, size_t, size_t, FILE *__restrict);
int fflush(FILE *);
void perror(const char *);

int fgetc(FILE *);
int getc(FILE *);
int getchar(void);
char *fgets(char *__restrict, int, FILE *__restrict);
char *gets(char *);
size_t fread(void *__restrict, size_t, size_t, FILE *__restrict);
int ungetc(int, FILE *);
void rewind(FILE *);

int printf(const char *__restrict, ...) __CCRH_FORMAT(__printf__, 1, 2);
int fprintf(FILE *__restrict, const char *__restrict, ...) __CCRH_FORMAT(__printf__, 2, 3);
int sprintf(char *__restrict, const char *__restrict, ...) __CCRH_FORMAT(__printf__, 2, 3);
int vprintf(const char *__restrict, __builtin_va_list);
int vfprintf(FILE *__restrict, const char *__restrict, __builtin_va_list);
int vsprintf(char *__restrict, const char *__restrict, __builtin_va_list);
int scanf(const char *__restrict, ...) __CCRH_FORMAT(__scanf__, 1, 2);
int fscanf(FILE *__restrict, const char *__restrict, ...) __CCRH_FORMAT(__scanf__, 2, 3);
int sscanf(const char *__restrict, const char *__restrict, ...) __CCRH_FORMAT(__scanf__, 2, 3);

#if __CCRH_C99
int snprintf(char *__restrict, size_t, const char *__restrict, ...) __CCRH_FORMAT(__printf__, 3, 4);
int vsnprintf(char *__restrict, size_t, const char *__restrict, __builtin_va_list);
int vscanf(const char *__restrict, __builtin_va_list);
int vfscanf(FILE *__restrict, const char *__restrict, __builtin_va_list);
int vsscanf(const char *__restrict, const char *__restrict, __builtin_va_list);
#endif
__CCRH_END

#endif
