/* SPDX-License-Identifier: GPL-3.0-or-later */
#define SIGNAL
#include "signals.h"

/* POSITION has 8 fractional bits. */
int32_t look_up(const uint8_t table[MAP_POINTS], uint32_t position)
{
  uint32_t index = position >> 8;
  if (index >= MAP_POINTS - 1)
    return table[MAP_POINTS - 1];
  return table[index] + (table[index + 1] - table[index]) * (int32_t)(position & 255) / 256;
}
