/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rough engine and driver, which take the controller through each of its modes. */
#include "signals.h"

#pragma section gp_disp16
static int32_t shaft = 200, heat;
static uint32_t noise = 1;
static uint8_t counter;

void simulate_engine(void)
{
  noise = noise * 1664525 + 1013904223;
  int32_t pedal = tick % 1000 < 400 ? 0 : tick % 1000 < 800 ? (tick % 1000 - 400) * 8 : 0;
  int32_t air = 900 + pedal * 3 / 4 + idle_valve;
  shaft = clamp(shaft + ((pulse_width ? (air - 900) * 2 : 0) - shaft) / 32, 200, 7000);
  heat += heat < 2600;
  tooth_period = 1000000 / shaft;
  adc[0] = tick > 3500 && tick < 3700 ? 4095 : 410 + pedal;
  adc[1] = clamp(air, 0, 4095);
  adc[2] = 3000 - heat;
  adc[3] = 2400;
  adc[4] = 3400 + (noise >> 27);
  adc[5] = clamp(2200 - lambda_control.output * 12 + (int32_t)(noise >> 25), 0, 4095);
  knock_level = 150 + (noise >> 26) + (noise >> 28 ? 0 : 400);
  if (tick % 4 == 0) {
    received[0] = shaft / 50;
    received[1] = 1 | (tick >> 9 & 2);
    received[2] = tick > 2500 && tick < 2900 ? 60 : 0;
    received[6] = counter++;
    received[7] = received[0] ^ received[1] ^ received[6];
    frame_arrived = 1;
  }
}
