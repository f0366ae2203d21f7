/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "signals.h"

#pragma section gp_disp16
static uint8_t debounce[FAULTS], frame_counter, expected_counter, silence, bad_frames;
static struct {
  uint32_t time;
  uint16_t rpm;
  int16_t coolant;
  uint8_t fault, load, count;
} freeze_frame;

static void report(enum fault fault, int is_failing)
{
  if (!is_failing) {
    if (debounce[fault] && --debounce[fault] == 0)
      faults &= ~(1 << fault);
  } else if (debounce[fault] < 10 && ++debounce[fault] == 10 && !(faults & 1 << fault)) {
    faults |= 1 << fault;
    outputs |= WARNING_LAMP;
    freeze_frame.time = run_time;
    freeze_frame.rpm = rpm;
    freeze_frame.coolant = coolant;
    freeze_frame.fault = fault;
    freeze_frame.load = load;
    freeze_frame.count++;
  }
}

void diagnose(void)
{
  report(THROTTLE, adc[0] < 200 || adc[0] > 4000);
  report(COOLANT, adc[2] < 50 || adc[2] > 4050);
  report(PRESSURE, mode == IDLING && adc[1] > 3800);
  report(BATTERY, mode > CRANKING && (battery < 10500 || battery > 16000));
  report(OVERSPEED, rpm > 6800);
  report(LAMBDA, (outputs & CLOSED_LOOP) && lambda_control.integral == 8000);
  report(TIMEOUT, silence > 5 || bad_frames > 3);
}

void receive_frame(void)
{
  if (!frame_arrived) {
    silence += silence < 255;
    return;
  }
  frame_arrived = silence = 0;
  uint8_t counter = received[6];
  if (counter != expected_counter || received[7] != (received[0] ^ received[1] ^ counter)) {
    bad_frames += bad_frames < 255;
  } else {
    bad_frames = 0;
    vehicle_speed = received[0];
    key_on = received[1] & 1;
    air_conditioning = received[1] >> 1 & 1;
    cruise_speed = faults ? 0 : received[2];
  }
  expected_counter = counter + 1;
}

void send_frame(void)
{
  if (frame_counter & 1) {
    sent[0] = rpm;
    sent[1] = rpm >> 8;
    sent[2] = coolant + 40;
    sent[3] = torque_demand / 16;
    sent[4] = fuel_used >> 12;
  } else {
    sent[0] = freeze_frame.fault | freeze_frame.count << 3;
    sent[1] = freeze_frame.rpm / 32;
    sent[2] = freeze_frame.coolant + 40;
    sent[3] = freeze_frame.load;
    sent[4] = freeze_frame.time >> 4;
  }
  sent[5] = faults;
  sent[6] = mode | frame_counter++ << 4;
  sent[7] = outputs;
}
