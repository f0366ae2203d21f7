/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
void use(const void *);

#pragma section const "one"
const char *in_initialiser = "in an initialiser"; /* { dg-string "in an initialiser" one.const } */
const char *twin = "twin"; /* { dg-string twin one.const two.const } */
const char *list[] = {"list head", /* { dg-string "list head" one.const } */
#pragma section const "two"
                      "list tail" /* { dg-string "list tail" two.const } */
#pragma section const "three"
};
char array[] = "array content"; /* { dg-string "array content" .data } */
static inline void inlined(void) { use("inlined text"); } /* { dg-string "inlined text" three.const } */
static inline void derives(void) { printf("inlined line\n"); } /* { dg-string "inlined line" three.const } */

#pragma section const "two"
int names_itself(int i)
{
  use("twin");
  use(__func__); /* { dg-string names_itself two.const } */
  use(L"\x64697777\x65646977"); /* { dg-string wwidwide two.const } */
  inlined();
  derives();
#pragma section zconst
  printf("derived line\n"); /* { dg-string "derived line" .zconst } */
  use(i ? "chosen" : /* { dg-string chosen .zconst } */
#pragma section zconst23
        "other"); /* { dg-string other .zconst23 } */
  const char *local[] = {"in a local list", 0}; /* { dg-string "in a local list" .zconst23 } */
  use(local);
  return "indexed"[i]; /* { dg-string indexed .zconst23 } */
}

#pragma section
const char *plain(void) { return "by default"; } /* { dg-string "by default" .const } */
/* { dg-empty .rodata* } */
