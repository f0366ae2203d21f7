/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes an object of each attribute that needs no position independence. */
#include "expect.h"

#define PRAGMA(text) _Pragma(#text)
#define DATA(attribute)                                                                            \
  PRAGMA(section attribute) int set_##attribute = 7; short clear_##attribute[3];                   \
  PRAGMA(section attribute "n") char named_##attribute = 9;                                        \
  __attribute__((noinline)) static void try_##attribute(int i)                                     \
  {                                                                                                \
    EXPECT(set_##attribute == 7 && clear_##attribute[i] == 0 && named_##attribute == 9);           \
    clear_##attribute[2] = set_##attribute++;                                                      \
    int *volatile address = &set_##attribute;                                                      \
    EXPECT(*address == 8 && clear_##attribute[i] == 7);                                            \
  }
#define CONSTANT(attribute)                                                                        \
  PRAGMA(section attribute) const char *const table_##attribute[] = {"a", "b", #attribute};        \
  __attribute__((noinline)) static void try_##attribute(int i)                                     \
  {                                                                                                \
    EXPECT(__builtin_strcmp(table_##attribute[i], #attribute) == 0);                               \
  }
#define EACH(data, constant)                                                                       \
  data(r0_disp16) data(r0_disp23) data(r0_disp32) data(ep_disp4) data(ep_disp5) data(ep_disp7)     \
  data(ep_disp8) data(ep_disp16) data(ep_disp23) data(gp_disp16) data(gp_disp23)                   \
  constant(zconst) constant(zconst23) constant(const)

#pragma section text "code"
EACH(DATA, CONSTANT)

int main(void)
{
  volatile int two = 2;
#define TRY(attribute) try_##attribute(two);
  EACH(TRY, TRY)
  __builtin_puts("all sections work");
  return 0;
}
