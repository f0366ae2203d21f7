/* SPDX-License-Identifier: 0BSD */
#include "filter.h"

#include "tuning.h"

static int level;

int filter_step(int reading)
{
  level += (reading - level) / INERTIA;
  return level;
}
