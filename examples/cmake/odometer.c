/* SPDX-License-Identifier: 0BSD */
#include "odometer.h"

#pragma section const "calibration"
const volatile unsigned wheel_millimetres = 2000;

#pragma section r0_disp32 "odometer"
unsigned metres = 1000;
#pragma section default

unsigned add_revolutions(unsigned count)
{
  return metres += count * wheel_millimetres / 1000;
}
