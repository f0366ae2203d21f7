/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "signals.h"

#pragma section gp_disp16
static int16_t learned_trim, learned_valve = 300;
static uint16_t settled_time;

void control_lambda(void)
{
  if (coolant < 35 || enrichment || (outputs & FUEL_CUT) || (faults & 1 << LAMBDA) || load > 230) {
    outputs &= ~CLOSED_LOOP;
    lambda_control.integral = 0;
    lambda_control.output = learned_trim;
    return;
  }
  outputs |= CLOSED_LOOP;
  int16_t error = lambda - 1000;
  lambda_control.integral = clamp(lambda_control.integral + error, -8000, 8000);
  lambda_control.output = learned_trim + error / 16 + lambda_control.integral / 256;
  if ((error ^ lambda_control.last_error) < 0 && !(outputs & PURGE))
    learned_trim = clamp(learned_trim + lambda_control.integral / 2048, -40, 40);
  lambda_control.last_error = error;
}

void control_idle(void)
{
  idle_target = clamp(1250 - coolant * 6, 750, 1300) + (air_conditioning ? 80 : 0);
  if (battery < 11800)
    idle_target += 100;
  if (mode != IDLING) {
    idle_valve = mode == CRANKING ? 700 : learned_valve + throttle / 2;
    settled_time = 0;
    return;
  }
  int16_t error = idle_target - rpm;
  idle_control.integral = clamp(idle_control.integral + error, -20000, 20000);
  idle_control.output =
      error / 4 + idle_control.integral / 128 + (error - idle_control.last_error) / 2;
  idle_control.last_error = error;
  idle_valve = clamp(learned_valve + idle_control.output + (outputs & FAN ? 20 : 0), 0, 1000);
  if (error > -25 && error < 25 && !vehicle_speed && ++settled_time > 20) {
    learned_valve += idle_control.integral / 1024;
    settled_time = 0;
  }
}
