/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An engine controller in fixed point, written as such firmware is: tasks that exchange global
   signals. signals.c includes this file with SIGNAL empty, which defines them. */
#include <stdint.h>

#ifndef SIGNAL
#define SIGNAL extern
#endif

enum { CYLINDERS = 4, MAP_POINTS = 8 };
enum mode { STOPPED, CRANKING, IDLING, DRIVING, OVERRUN, LIMPING };
enum fault { THROTTLE, COOLANT, PRESSURE, BATTERY, OVERSPEED, LAMBDA, TIMEOUT, FAULTS };
enum { FUEL_PUMP = 1, FAN = 2, WARNING_LAMP = 4, CLOSED_LOOP = 8, FUEL_CUT = 16, PURGE = 32 };

struct regulator {
  int32_t integral;
  int16_t last_error, output;
};

/* What nearly every task reads. */
#pragma section ep_disp4
SIGNAL uint8_t mode, outputs, faults, throttle, load, cylinder, key_on, vehicle_speed;
#pragma section ep_disp5
SIGNAL uint16_t rpm, pressure, battery, tick;
#pragma section ep_disp8
SIGNAL int16_t coolant, air_temperature, lambda, advance, idle_target, idle_valve;
SIGNAL int32_t air_mass, pulse_width, torque_demand, torque_limit;

#pragma section gp_disp16
SIGNAL volatile uint16_t adc[6], tooth_period, knock_level;
SIGNAL volatile uint16_t injector_timer[CYLINDERS], coil_timer[CYLINDERS], valve_duty;
SIGNAL volatile uint8_t port, received[8], sent[8], frame_arrived;
SIGNAL struct regulator idle_control, lambda_control, cruise_control;
SIGNAL uint8_t knock_retard[CYLINDERS], cruise_speed, air_conditioning;
SIGNAL uint16_t mode_time, enrichment, dwell;
SIGNAL uint32_t fuel_used, run_time;
#pragma section default

static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
  return value < low ? low : value > high ? high : value;
}

int32_t look_up(const uint8_t table[MAP_POINTS], uint32_t position);

void read_sensors(void), choose_mode(void), drive_outputs(void);
void compute_torque(void), compute_fuel(void), compute_ignition(void), control_lambda(void);
void control_idle(void), diagnose(void), receive_frame(void), send_frame(void);
void simulate_engine(void);
