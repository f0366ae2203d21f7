/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The peripherals of an invented body controller, laid out as a vendor's iodefine.h would. In the
   simulator they are plain memory. */
#ifndef DEVICE_H
#define DEVICE_H

#include <stdint.h>

enum { PORT_GROUPS = 12, TIMER_CHANNELS = 4, ADC_CHANNELS = 8, CAN_RULES = 8, CAN_BUFFERS = 4 };

struct port_row {
  uint16_t pins, unused;
};

/* Each kind of setting has a row for every group, 256 bytes after the last kind. */
struct port {
  struct port_row level[64], input[64], direction[64], alternative[64], function[64], pull_up[64];
};

struct timer {
  uint32_t period[TIMER_CHANNELS], count[TIMER_CHANNELS];
  uint16_t mode[TIMER_CHANNELS], prescaler;
  uint8_t start, stop, output, polarity;
};

struct uart {
  uint8_t wake, sampling;
  uint16_t divisor;
  uint8_t mode, format, errors_enabled, control;
  union {
    uint8_t all;
    struct {
      uint8_t sent : 1, received : 1, : 1, faulty : 1, sending : 1, receiving : 1;
    } bit;
  } status;
  uint8_t errors, enable, option;
  uint16_t transmit, receive;
};

struct adc {
  uint32_t channel[ADC_CHANNELS];
  uint16_t result[ADC_CHANNELS];
  uint32_t control, sampling, first, last, start;
};

struct can_buffer {
  uint32_t id, length, data[2];
};

struct can {
  uint32_t timing, control, status, errors, rule_count;
  struct {
    uint32_t id, mask, target;
  } rule[CAN_RULES];
  uint8_t request[CAN_BUFFERS];
  struct can_buffer transmit[CAN_BUFFERS], receive;
};

union interrupt_control {
  uint16_t all;
  struct {
    uint16_t priority : 4, : 2, by_table : 1, masked : 1, : 4, pending : 1;
  } bit;
};

#define PORT (*(volatile struct port *)0xffc10000)
#define UART (*(volatile struct uart *)0xffce2000)
#define CAN (*(volatile struct can *)0xffd00000)
#define TIMER (*(volatile struct timer *)0xffe50000)
#define ADC (*(volatile struct adc *)0xfff20000)
#define INTERRUPT ((volatile union interrupt_control *)0xffffb000)

enum { UART_SENT = 34, UART_RECEIVED, UART_FAULT, TIMER_TICK = 80, ADC_DONE = 18 };

#endif
