/* SPDX-License-Identifier: 0BSD */
#include <stdlib.h>

enum { MOST_HANDLERS = 32 };

static struct {
  void (*function)(void *);
  void *argument;
} handlers[MOST_HANDLERS];
static unsigned count;

/* For the destructors of C++. */
int __cxa_atexit(void (*function)(void *), void *argument, void *module)
{
  (void)module;
  if (count == MOST_HANDLERS)
    return -1;
  handlers[count].function = function;
  handlers[count++].argument = argument;
  return 0;
}

int atexit(void (*function)(void))
{
  return __cxa_atexit((void (*)(void *))function, NULL, NULL);
}

void __ccrh_run_exit_handlers(void)
{
  while (count) {
    count--;
    handlers[count].function(handlers[count].argument);
  }
}
