/* SPDX-License-Identifier: 0BSD */
#include "internal.h"

#include <stdlib.h>

/* Null unless the program uses atexit. */
void __ccrh_run_exit_handlers(void) __attribute__((weak));

void _exit(int status) __attribute__((noreturn));

void _Exit(int status)
{
  _exit(status);
}

/* As with newlib, firmware that can end defines its own. */
__attribute__((weak)) void _exit(int status)
{
  __ccrh_ask_simulator(SIMULATOR_EXIT, status, NULL, 0);
  for (;;) {
  }
}

void exit(int status)
{
  void (*volatile run_handlers)(void) = __ccrh_run_exit_handlers;
  if (run_handlers)
    run_handlers();
  _Exit(status);
}
