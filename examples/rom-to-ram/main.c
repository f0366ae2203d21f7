/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int initialised = 123;        /* .data: copied from ROM */
int set_to_zero = 0;          /* .data too, as with CC-RH */
int uninitialised;            /* .bss: cleared */
static short file_scope = -7; /* .data */
const int constant = 456;     /* .const: stays in ROM */
const char *pointer = "text"; /* the pointer in .data, the string in .const */

#pragma section motor
char motor_name[] = "wiper";  /* motor.data */
long long motor_revolutions;  /* motor.bss */
const int motor_limit = 3000; /* motor.const */

#pragma section gp_disp16
int near_gp = 16; /* .sdata */
int near_gp_zero; /* .sbss */

#pragma section ep_disp8
int near_ep = 8; /* .tdata8 */
#pragma section default

static int failures;

static void show(const char *name, const void *address, int is_right)
{
  printf("%-18s %10p  %s\n", name, address, is_right ? "ok" : "WRONG");
  failures += !is_right;
}

/* Through a volatile pointer, so that the value really comes from memory. */
#define SHOW(variable, value)                                                                      \
  show(#variable, &(variable), *(volatile __typeof__(variable) *)&(variable) == (value))

int main(void)
{
  static int static_local = 9, static_local_zero;
  int automatic[] = {1, 2, 3, 4, 5, 6, 7, 8}; /* on the stack, from an image in .const */
  char *allocated = malloc(100);              /* in .heap.bss */

  SHOW(initialised, 123);
  SHOW(set_to_zero, 0);
  SHOW(uninitialised, 0);
  SHOW(file_scope, -7);
  SHOW(constant, 456);
  SHOW(static_local, 9);
  SHOW(static_local_zero, 0);
  SHOW(motor_revolutions, 0);
  SHOW(motor_limit, 3000);
  SHOW(near_gp, 16);
  SHOW(near_gp_zero, 0);
  SHOW(near_ep, 8);
  SHOW(automatic[7], 8);
  show("pointer", &pointer, strcmp(pointer, "text") == 0);
  show("motor_name", motor_name, strcmp(motor_name, "wiper") == 0);
  show("allocated", allocated, allocated != NULL);
  free(allocated);
  printf("%d variables are wrong\n", failures);
  return failures;
}
