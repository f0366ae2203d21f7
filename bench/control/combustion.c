/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "signals.h"

static const uint8_t efficiency[MAP_POINTS] = {150, 185, 215, 235, 250, 245, 230, 205};
static const uint8_t base_advance[MAP_POINTS] = {20, 28, 44, 56, 62, 66, 68, 68};
static const uint8_t dead_time[MAP_POINTS] = {250, 220, 180, 150, 120, 100, 85, 75};
static const uint8_t full_torque[MAP_POINTS] = {60, 120, 170, 205, 220, 215, 195, 160};

#pragma section gp_disp16
static int32_t wall_film, last_demand;
static uint16_t knock_background = 200;
static uint8_t last_throttle, quiet_cycles[CYLINDERS];

void compute_torque(void)
{
  torque_limit = look_up(full_torque, rpm / 4) * 16;
  if (mode == LIMPING || coolant > 115)
    torque_limit /= 3;
  int32_t demand = torque_limit * throttle / 255;
  if (cruise_speed && mode == DRIVING) {
    int16_t error = cruise_speed - vehicle_speed;
    cruise_control.integral = clamp(cruise_control.integral + error, 0, 30000);
    cruise_control.output = error * 40 + cruise_control.integral / 16;
    if (cruise_control.output > demand)
      demand = cruise_control.output;
  } else {
    cruise_control.integral = demand * 16;
  }
  last_demand += clamp(demand - last_demand, -60, 40);
  torque_demand = clamp(last_demand, 0, torque_limit);
}

void compute_fuel(void)
{
  if (mode == STOPPED || mode == OVERRUN || rpm > 6400)
    outputs |= FUEL_CUT;
  else if (rpm < 6200)
    outputs &= ~FUEL_CUT;
  int32_t fuel = air_mass * look_up(efficiency, rpm / 4) / 256;
  fuel += fuel * (enrichment + lambda_control.output) / 256;
  if (throttle > last_throttle + 3)
    fuel += (throttle - last_throttle) * 24;
  last_throttle = throttle;
  if (enrichment && mode != CRANKING && tick % 4 == 0)
    enrichment--;

  int32_t evaporated = wall_film * (coolant + 60) / 1024;
  wall_film += fuel / 8 - evaporated;
  pulse_width = outputs & FUEL_CUT ? 0 : clamp(fuel + fuel / 8 - evaporated, 300, 20000);
  fuel_used += pulse_width;
  injector_timer[cylinder] = pulse_width ? pulse_width + look_up(dead_time, battery / 8) * 4 : 0;
}

void compute_ignition(void)
{
  uint16_t noise = knock_level;
  if (noise > knock_background * 2 && load > 100) {
    knock_retard[cylinder] = clamp(knock_retard[cylinder] + 4, 0, 24);
    quiet_cycles[cylinder] = 0;
  } else {
    knock_background += (noise - knock_background) / 16;
    if (knock_retard[cylinder] && ++quiet_cycles[cylinder] % 16 == 0)
      knock_retard[cylinder]--;
  }
  advance = mode == CRANKING ? 10 : look_up(base_advance, rpm / 4) - load / 12;
  if (mode == IDLING)
    advance += clamp(idle_control.last_error / 16, -10, 10);
  if (air_temperature > 50)
    advance -= (air_temperature - 50) / 4;
  if (torque_demand == torque_limit)
    advance -= 2;
  advance -= knock_retard[cylinder];
  dwell = clamp(42000000 / (battery + 1), 2000, 6000);
  coil_timer[cylinder] = (360 - advance) * tooth_period / 12 - dwell;
  cylinder = (cylinder + 1) % CYLINDERS;
}
