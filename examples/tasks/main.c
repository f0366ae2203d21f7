/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>

void task_create(void (*function)(void), void *stack_top);
void task_yield(void);

#pragma section ep_disp4
unsigned switches; /* switch.asm counts them */
#pragma section gp_disp16
unsigned rounds = 4;
#pragma section default
unsigned first_number = 10;
unsigned sum;

static unsigned mailbox;
static unsigned producer_stack[256];

static void produce(void)
{
  for (unsigned number = first_number;; number++) {
    mailbox = number * number;
    task_yield();
  }
}

int main(void)
{
  task_create(produce, producer_stack + sizeof producer_stack / sizeof *producer_stack);
  for (unsigned round = 0; round < rounds; round++) {
    task_yield();
    printf("received %u\n", mailbox);
    sum += mailbox;
  }
  printf("the sum is %u after %u switches\n", sum, switches);
  return sum != 100 + 121 + 144 + 169 || switches != 8;
}
