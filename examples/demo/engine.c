/* SPDX-License-Identifier: 0BSD */
/* The file that "make demo" compiles. */

int ignition_count = 0;
int last_fault;

#pragma section gp_disp16
unsigned short engine_speed;
unsigned char gear = 1;

#pragma section r0_disp32 "backup"
unsigned long odometer;

#pragma section const "calibration"
const unsigned short idle_speed = 800;
const unsigned char fuel_map[4] = {12, 20, 31, 45};

#pragma section text "fast"
unsigned fuel_amount(void)
{
  return engine_speed < idle_speed ? fuel_map[0] : fuel_map[gear & 3];
}

#pragma section diag
int fault_count;
const char fault_text[] = "misfire";

void record_fault(int code)
{
  last_fault = code;
  fault_count++;
}

#pragma section default
void start_engine(void)
{
  ignition_count++;
}
