/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>

volatile int mailbox; /* .bss.cmn */

void run_core1(void);
void run_core2(void);

/* The simulator has one core, so the two take turns. Common code may call either. */
int main(void)
{
  run_core1();
  printf("after core 1: %d\n", mailbox);
  run_core2();
  printf("after core 2: %d\n", mailbox);
  return mailbox != 42;
}
