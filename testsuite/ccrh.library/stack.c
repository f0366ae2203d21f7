/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Prints how many bytes of stack CALL takes. */
#include <stdio.h>

char text[64];
int whole = 7;
double real = 3.14159;
extern char stack_start[] __asm__("__s.stack.bss");

int main(void)
{
  char *top;
  volatile char *byte;
  __asm__ volatile("mov sp, %0" : "=r"(top));
  for (byte = stack_start; byte < top; byte++)
    *byte = 0x5a;
  CALL;
  for (byte = stack_start; *byte == 0x5a; byte++) {
  }
  printf("%d", (int)(top - byte));
  return 0;
}
