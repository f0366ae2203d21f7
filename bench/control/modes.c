/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "signals.h"

#pragma section gp_disp16
static uint16_t priming_time, purge_time;

static void enter(enum mode next)
{
  mode = next;
  mode_time = 0;
  if (next == IDLING)
    idle_control.last_error = idle_target - rpm;
  if (next == CRANKING)
    enrichment = clamp(200 - coolant * 2, 30, 280);
}

void choose_mode(void)
{
  if (mode_time < UINT16_MAX)
    mode_time++;
  if (mode != STOPPED && (!key_on || rpm < 30))
    enter(STOPPED);
  switch (mode) {
  case STOPPED:
    if (key_on && rpm >= 50)
      enter(CRANKING);
    break;
  case CRANKING:
    if (rpm > 500 && mode_time > 20)
      enter(IDLING);
    break;
  case IDLING:
    if (throttle > 6)
      enter(DRIVING);
    break;
  case DRIVING:
    if (faults & (1 << THROTTLE | 1 << OVERSPEED))
      enter(LIMPING);
    else if (throttle < 4 && !cruise_speed)
      enter(rpm > 1500 && coolant > 40 ? OVERRUN : IDLING);
    break;
  case OVERRUN:
    if (throttle > 6 || rpm < 1200)
      enter(DRIVING);
    break;
  default:
    if (!faults && mode_time > 100)
      enter(DRIVING);
  }
  if (mode > CRANKING)
    run_time++;
}

void drive_outputs(void)
{
  priming_time = key_on ? priming_time + (priming_time < 200) : 0;
  if (mode != STOPPED || (key_on && priming_time < 200))
    outputs |= FUEL_PUMP;
  else
    outputs &= ~FUEL_PUMP;
  if (coolant > 98 || air_conditioning)
    outputs |= FAN;
  else if (coolant < 92)
    outputs &= ~FAN;
  if (mode == LIMPING && tick % 64 == 0)
    outputs ^= WARNING_LAMP;
  else if (!faults)
    outputs &= ~WARNING_LAMP;
  if ((outputs & CLOSED_LOOP) && ++purge_time > 300) {
    purge_time = 0;
    outputs ^= PURGE;
  }
  port = outputs;
  valve_duty = idle_valve * 12000 / (battery + 1);
}
