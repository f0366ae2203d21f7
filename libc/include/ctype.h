/* SPDX-License-Identifier: 0BSD */
#ifndef __CCRH_CTYPE_H
#define __CCRH_CTYPE_H

#include <bits/library.h>

__CCRH_BEGIN
int isalnum(int);
int isalpha(int);
int isascii(int);
int iscntrl(int);
int isdigit(int);
int isgraph(int);
int islower(int);
int isprint(int);
int ispunct(int);
int isspace(int);
int isupper(int);
int isxdigit(int);
int tolower(int);
int toupper(int);
#if __CCRH_C99
int isblank(int);
#endif
__CCRH_END

#endif
