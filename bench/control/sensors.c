/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "signals.h"

static const uint8_t thermistor[MAP_POINTS] = {170, 140, 118, 98, 78, 55, 30, 0};

#pragma section gp_disp16
static int32_t pressure_filter, coolant_filter, battery_filter;
static uint16_t closed_throttle = 410;

void read_sensors(void)
{
  uint16_t period = tooth_period;
  rpm = period ? (rpm * 3 + 1000000 / period) / 4 : 0;

  uint16_t pedal = adc[0];
  if (pedal < closed_throttle && pedal > 300)
    closed_throttle--;
  throttle = faults & 1 << THROTTLE ? 20 : clamp((pedal - closed_throttle) / 14, 0, 255);

  pressure_filter += adc[1] - pressure_filter / 4;
  pressure = faults & 1 << PRESSURE ? 300 + throttle * 2 : pressure_filter / 16;
  load = clamp(pressure / 4, 0, 255);

  coolant_filter += look_up(thermistor, adc[2] / 2) - coolant_filter / 32;
  coolant = faults & 1 << COOLANT ? 80 : coolant_filter / 32 - 40;
  air_temperature = look_up(thermistor, adc[3] / 2) - 40;

  battery_filter += adc[4] - battery_filter / 8;
  battery = battery_filter / 2;
  lambda = 700 + adc[5] * 600 / 4096;
  air_mass = pressure * 2930 / (air_temperature + 273);
}
