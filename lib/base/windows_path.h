/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding a file by a name written for Windows: either slash, and any letter case. */
#ifndef CCRH_BASE_WINDOWS_PATH_H
#define CCRH_BASE_WINDOWS_PATH_H

#include <stdbool.h>
#include <stddef.h>

/* END is where the respelled part of PATH ends. Returns whether to go on. */
typedef bool ccrh_spelling_visitor(char *path, size_t end, void *context);

/* Overwrites the part of PATH from START to the next slash with each entry of its folder that is
   the same but for letter case, and calls VISIT after each. */
void ccrh_try_spellings(char *path, size_t start, ccrh_spelling_visitor *visit, void *context);

enum { CCRH_PATH_SIZE = 4096, CCRH_DRIVES = 26 };

/* 0 for the letter A in either case, and so on; or -1. */
int ccrh_drive_number(char letter);

/* The number of the drive at whose root NAME starts, as C:\inc\a.h does; or -1. */
int ccrh_drive_of(const char *name);

enum ccrh_lookup { CCRH_ABSENT, CCRH_FOUND, CCRH_AMBIGUOUS };

/* Looks for the file NAME in FOLDER, which may be empty. A spelling that is exact wins.

   Backslashes in NAME become slashes. If it is found, its letters are set as they are on disk. If
   it is ambiguous, RIVALS gets two paths that fit. */
enum ccrh_lookup ccrh_respell_include(const char *folder, char *name,
                                      char rivals[2][CCRH_PATH_SIZE]);

#endif
