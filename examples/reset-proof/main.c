/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>

enum { VALID = 0x600df00d };

#pragma section r0_disp32 "backup"
volatile unsigned backup_state, resets;
#pragma section default

volatile unsigned ordinary;

/* The entry of the start-up code. A jump to it stands in for a reset. */
void reset(void) __asm__("_start");

int main(void)
{
  /* After power-on the section holds whatever the RAM did. */
  if (backup_state != VALID) {
    backup_state = VALID;
    resets = 0;
  }
  printf("resets: %u, ordinary: %u\n", resets, ordinary);
  if (ordinary != 0 || resets == 3)
    return (int)ordinary;
  resets++;
  ordinary++;
  reset();
  return 1;
}
