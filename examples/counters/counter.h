/* SPDX-License-Identifier: 0BSD */
#ifndef COUNTER_H
#define COUNTER_H

struct counter {
  const char *name;
  unsigned count;
};

void receive_frame(int is_valid);

#endif
