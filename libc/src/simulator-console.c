/* SPDX-License-Identifier: 0BSD */
/* With --startup, ccrh-link puts these in the place of those in no-console.c. */
#include "internal.h"

int __wrap__ccrh_putc(int c, FILE *stream)
{
  unsigned char byte = (unsigned char)c;
  return __ccrh_ask_simulator(SIMULATOR_WRITE, stream == stderr ? 2 : 1, &byte, 1) == 1 ? c : EOF;
}

int __wrap__ccrh_getc(FILE *stream)
{
  (void)stream;
  unsigned char byte;
  return __ccrh_ask_simulator(SIMULATOR_READ, 0, &byte, 1) == 1 ? byte : EOF;
}
