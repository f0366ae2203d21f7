/* SPDX-License-Identifier: 0BSD */
#include "counter.h"

#include <stdio.h>

#pragma section r0_disp32 "counters"
struct counter main_loops = {"main loops", 0};
struct counter watchdog_resets = {"watchdog resets", 0};
#pragma section default

/* The linker's names for the start and the end of counters.data.R. */
extern struct counter _Scounters_data_R[], _Ecounters_data_R[];

int main(void)
{
  for (; main_loops.count < 5; main_loops.count++)
    receive_frame(main_loops.count != 3);

  unsigned counters = 0, events = 0;
  for (const struct counter *each = _Scounters_data_R; each != _Ecounters_data_R; each++) {
    printf("%-16s %u\n", each->name, each->count);
    counters++;
    events += each->count;
  }
  printf("%u counters, %u events\n", counters, events);
  return counters != 4 || events != 11;
}
