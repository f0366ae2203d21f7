/* SPDX-License-Identifier: 0BSD */
#include "counter.h"

#pragma section r0_disp32 "counters"
struct counter can_frames = {"CAN frames", 0};
struct counter can_errors = {"CAN errors", 0};
#pragma section default

void receive_frame(int is_valid)
{
  can_frames.count++;
  can_errors.count += !is_valid;
}
