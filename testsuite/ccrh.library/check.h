/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A program passes by printing nothing. */
#include <stdio.h>
#include <string.h>

#define CHECK(condition) ((condition) ? 0 : printf("line %d: %s\n", __LINE__, #condition))

#define PRINTS(expected, ...)                                                                      \
  do {                                                                                             \
    static char text[400];                                                                         \
    if (sprintf(text, __VA_ARGS__) != (int)strlen(expected) || strcmp(text, expected) != 0)        \
      printf("line %d: %s, not %s\n", __LINE__, text, expected);                                   \
  } while (0)
