/* SPDX-License-Identifier: 0BSD */
#include "Wiper.h"

#include <stdio.h>

static int misplaced;

#define CHECK(symbol, section)                                                                     \
  do {                                                                                             \
    extern char _S##section[], _E##section[];                                                      \
    unsigned long address = (unsigned long)&(symbol);                                              \
    printf("%08lx %s\n", address, #symbol);                                                        \
    misplaced += address < (unsigned long)_S##section || address >= (unsigned long)_E##section;    \
  } while (0)

int main(void)
{
  CHECK(Wiper_MainFunction, WIPER_text);
  CHECK(Wiper_RainThreshold, CALIB_const);
  CHECK(Wiper_WasherLevel, WIPER_data_R);
  CHECK(Wiper_Sweeps, WIPER_bss);
  CHECK(Wiper_Rain, WIPER_sbss);

  for (; Wiper_Rain < 100; Wiper_Rain += 10)
    Wiper_MainFunction();
  printf("%u sweeps, washer at %u%%, %d misplaced\n", Wiper_Sweeps, Wiper_WasherLevel, misplaced);
  return misplaced || Wiper_Sweeps != 5 || Wiper_WasherLevel != 95;
}
