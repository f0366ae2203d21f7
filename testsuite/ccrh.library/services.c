/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The heap, jumps, sorting, and CC-RH's streams. */
#include "check.h"

#include <_h_c_lib.h>
#include <setjmp.h>
#include <stdlib.h>

void hdwinit(void);

static void use_heap(void)
{
  free(malloc(3000));
  char *whole = malloc(4080);
  CHECK(whole && !malloc(16));
  PRINTS("0.333", "%.3f", 1 / 3.0);
  free(whole);
  CHECK(!calloc(0x10001, 0x10000) && !malloc((size_t)-1));
  char *text = realloc(strcpy(calloc(2, 3), "grown"), 1000);
  CHECK(strcmp(text, "grown") == 0);
}

static jmp_buf place;

static __attribute__((noinline)) void jump(int value)
{
  __asm__ volatile("mov 0, r20\n\tmov 0, r29" ::: "r20", "r29");
  longjmp(place, value);
}

static __attribute__((noinline)) int jump_with(int value)
{
  switch (setjmp(place)) {
  case 0:
    jump(value);
  case 1:
    return 1;
  default:
    return 2;
  }
}

static int compare(const void *a, const void *b)
{
  return *(const int *)a - *(const int *)b;
}

static void use_ports(void)
{
  static volatile char port[2] = "?7";
  stdout->handle = (unsigned)&port[0];
  printf("%d", 42);
  stdout->handle = 0;
  CHECK(port[0] == '2' && port[1] == '7');

  int number;
  stdin->handle = (unsigned)&port[1];
  CHECK(ungetc('-', stdin) == '-' && scanf("%4d", &number) == 1 && number == -777);
  rewind(stdin);
  CHECK(ungetc('x', stdin) == 'x' && scanf("%d", &number) == 0 && getchar() == 'x');
}

int main(void)
{
  hdwinit();
  _INITSCT_RH(0, 0, 0, 0);
  use_heap();
  CHECK(sizeof place == 56 && jump_with(0) == 1 && jump_with(5) == 2);
  int list[] = {3, 1, 2}, key = 3;
  qsort(list, 3, sizeof *list, compare);
  CHECK(list[0] == 1 && bsearch(&key, list, 3, sizeof *list, compare) == &list[2]);
  use_ports();
  return 0;
}
