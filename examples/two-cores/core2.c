/* SPDX-License-Identifier: 0BSD */
#include <ccrh-runtime.h>

extern volatile int mailbox;

#pragma pmodule pm2
volatile int gain = 2; /* .data.pm2 */
volatile int bias;     /* .bss.pm2 */

void run_core2(void)
{
  CCRH_INIT_CORE(2);
  mailbox = mailbox * gain + bias;
}
