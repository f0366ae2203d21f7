/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ports, the timer and the converter. */
#include "drivers.h"

#define USE_AS_OUTPUT(group, pin)                                                                  \
  PORT.alternative[group].pins &= (uint16_t) ~(1U << (pin));                                       \
  PORT.level[group].pins &= (uint16_t) ~(1U << (pin));                                             \
  PORT.direction[group].pins &= (uint16_t) ~(1U << (pin))

#define GIVE_TO_PERIPHERAL(group, pin)                                                             \
  PORT.direction[group].pins |= 1U << (pin);                                                       \
  PORT.function[group].pins |= 1U << (pin);                                                        \
  PORT.pull_up[group].pins |= 1U << (pin);                                                         \
  PORT.alternative[group].pins |= 1U << (pin)

void create_ports(void)
{
  USE_AS_OUTPUT(0, 14);
  USE_AS_OUTPUT(8, 5);
  USE_AS_OUTPUT(8, 6);
  GIVE_TO_PERIPHERAL(0, 2);
  GIVE_TO_PERIPHERAL(0, 3);
  GIVE_TO_PERIPHERAL(10, 0);
  GIVE_TO_PERIPHERAL(10, 1);
}

void write_pin(uint8_t group, uint8_t pin, uint8_t level)
{
  if (level)
    PORT.level[group].pins |= (uint16_t)(1U << pin);
  else
    PORT.level[group].pins &= (uint16_t) ~(1U << pin);
}

uint8_t read_pin(uint8_t group, uint8_t pin)
{
  return PORT.input[group].pins >> pin & 1;
}

void create_timer(void)
{
  TIMER.stop |= 0x0f;
  INTERRUPT[TIMER_TICK].bit.masked = 1;
  INTERRUPT[TIMER_TICK].bit.pending = 0;
  INTERRUPT[TIMER_TICK].bit.by_table = 1;
  INTERRUPT[TIMER_TICK].all &= 0x00cf;
  TIMER.prescaler = 0x0002;
  TIMER.mode[0] = 0x0801;
  TIMER.period[0] = 19999;
  TIMER.mode[1] = TIMER.mode[2] = TIMER.mode[3] = 0x0409;
  TIMER.output |= 0x0e;
  TIMER.polarity &= 0xf1;
}

void start_timer(void)
{
  INTERRUPT[TIMER_TICK].bit.pending = 0;
  INTERRUPT[TIMER_TICK].bit.masked = 0;
  TIMER.start |= 0x0f;
}

void stop_timer(void)
{
  TIMER.stop |= 0x0f;
  INTERRUPT[TIMER_TICK].bit.masked = 1;
}

void set_duty(uint8_t channel, uint16_t permille)
{
  TIMER.period[channel] = (TIMER.period[0] + 1) * permille / 1000;
}

void create_adc(void)
{
  INTERRUPT[ADC_DONE].bit.masked = 1;
  for (uint8_t i = 0; i < (uint8_t)ADC_CHANNELS; i++)
    ADC.channel[i] = i + 4U;
  ADC.control = 0x10;
  ADC.sampling = 0x18;
  ADC.first = 0;
  ADC.last = ADC_CHANNELS - 1;
}

void start_scan(void)
{
  INTERRUPT[ADC_DONE].bit.pending = 0;
  ADC.start = 1;
}

void read_scan(uint16_t *results)
{
  for (uint8_t i = (uint8_t)ADC.first; i <= (uint8_t)ADC.last; i++)
    results[i] = ADC.result[i] >> 4;
}
