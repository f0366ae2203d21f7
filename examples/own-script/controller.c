/* SPDX-License-Identifier: 0BSD */
/* A file from a CC-RH project. */
#pragma section text "pid"
#pragma section const const "pid"
#pragma section data gp_disp16 "pid"

const int integral_divisor = 4;
int proportional_gain = 3;
static int integral;

int control(int error)
{
  integral += error;
  return proportional_gain * error + integral / integral_divisor;
}
