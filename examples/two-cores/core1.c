/* SPDX-License-Identifier: 0BSD */
#include <ccrh-runtime.h>

extern volatile int mailbox;

#pragma pmodule pm1
volatile int sensor = 20; /* .data.pm1 */
volatile int samples;     /* .bss.pm1 */

void run_core1(void)
{
  CCRH_INIT_CORE(1);
  mailbox += sensor + ++samples;
}
