/* SPDX-License-Identifier: 0BSD */
#include "gauge.h"

#pragma section calibration
double full_litres = 45.0;
#pragma section default

double gauge_litres(unsigned reading)
{
  return full_litres * reading / 1024;
}
