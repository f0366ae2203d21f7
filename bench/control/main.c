/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "signals.h"

#include <unistd.h>

static void run_tasks(void)
{
  read_sensors();
  choose_mode();
  compute_torque();
  compute_fuel();
  compute_ignition();
  if (tick % 2 == 0) {
    control_lambda();
    control_idle();
  }
  if (tick % 4 == 0) {
    receive_frame();
    diagnose();
    send_frame();
  }
  drive_outputs();
}

/* Prints a checksum of all that the controller put out, so that two builds can be compared. */
int main(void)
{
  uint32_t sum = 0;
  for (tick = 0; tick < 4000; tick++) {
    simulate_engine();
    run_tasks();
    sum = sum * 31 + port + valve_duty + injector_timer[cylinder] + coil_timer[cylinder] +
          sent[tick / 4 % 8];
  }
  char text[9] = {[8] = '\n'};
  for (int i = 0; i < 8; i++)
    text[i] = "0123456789abcdef"[sum >> (28 - 4 * i) & 15];
  return write(1, text, sizeof text) != sizeof text;
}
