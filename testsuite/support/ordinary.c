/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One of each thing that the plugin can move, and no CC-RH pragma. Valid as C++ too. */
#include <stdio.h>
#include <string.h>

#pragma pack(push, 1)
struct packed { char tag; int value; } packed = {1, 2};
#pragma pack(pop)
struct flags { unsigned low : 3, high : 5; } flags = {1, 2};
_Pragma("GCC diagnostic ignored \"-Wunused\"")

int zero = 0, tentative, set = 3;
const char *const names[] = {"first", "second"};
static const double factors[] = {1.5, 2.25};

static int lookup(int n)
{
  switch (n) {
  case 0: return 31;
  case 1: return 41;
  case 2: return 59;
  case 3: return 26;
  case 4: return 53;
  default: return 0;
  }
}

__attribute__((cold)) void fail(void) { printf("failed in %s\n", __func__); }

double work(int n, char *out)
{
  static int calls;
  int image[40] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22};
  switch (n) {
  case 0: printf("line\n"); break;
  case 1: strcpy(out, "copied"); break;
  case 2: fail(); break;
  case 3: memcpy(out, image, sizeof image); break;
  case 4: puts(names[zero]); break;
  case 5: tentative = "indexed"[set]; break;
  }
  return lookup(calls++) * factors[n & 1] * 3.14159;
}
