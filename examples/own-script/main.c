/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>

int control(int error);

int main(void)
{
  int first = control(8), second = control(4);
  printf("outputs: %d, %d\n", first, second);
  return first != 26 || second != 15;
}
