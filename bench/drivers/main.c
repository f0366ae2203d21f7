/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A lamp controller on the drivers, and the hardware's side of each cycle. It prints a checksum. */
#include "drivers.h"

#include <unistd.h>

enum { CYCLES = 2000 };

static uint32_t checksum, noise = 1;
static uint16_t brightness = 500;

static void record(uint32_t value)
{
  checksum = (checksum << 5 | checksum >> 27) + value;
}

void byte_received(uint8_t byte)
{
  switch (byte % 8) {
  case 0:
    stop_timer();
    break;
  case 1:
    start_timer();
    break;
  case 2:
    brightness = byte * 3;
    break;
  case 3:
    write_pin(8, 5, byte & 0x80);
    break;
  case 4:
    write_pin(8, 6, read_pin(0, byte >> 4));
    break;
  case 5:
    start_scan();
    break;
  default:
    record(byte);
  }
}

void uart_failed(uint8_t errors)
{
  record(errors);
}

void sending_ended(void)
{
  write_pin(0, 14, 0);
}

static void play_hardware(void)
{
  noise = noise * 1103515245 + 12345;
  PORT.input[0].pins = (uint16_t)(noise >> 8);
  ADC.result[noise >> 29] = (uint16_t)(noise >> 12);
  UART.status.all = noise >> 16 & 0x18;
  UART.errors = UART.receive = (uint8_t)(noise >> 20);
  CAN.status = noise;
  CAN.receive.id = CAN.receive.data[0] = CAN.receive.data[1] = noise >> 3;
  CAN.receive.length = noise & 0x70000000;
  CAN.request[noise >> 10 & 3] = 0;
  record(UART.transmit + PORT.level[8].pins + TIMER.period[1] + CAN.transmit[1].data[0]);
}

static void run_cycle(uint16_t cycle)
{
  static struct message message;
  uint16_t inputs[ADC_CHANNELS];
  read_scan(inputs);
  set_duty(1, (uint16_t)(brightness * inputs[cycle % ADC_CHANNELS] >> 12));
  on_uart_received();
  if (receive_message(&message) == DONE)
    record(send_message(cycle % CAN_BUFFERS, &message));
  if (cycle % 8 == 0)
    record(send_bytes(message.data, message.length));
  on_uart_sent();
}

int main(void)
{
  create_ports();
  create_timer();
  create_adc();
  create_uart();
  create_can();
  start_uart();
  start_timer();
  for (uint16_t cycle = 0; cycle < (uint16_t)CYCLES; cycle++) {
    play_hardware();
    run_cycle(cycle);
  }
  char text[9] = {[8] = '\n'};
  for (int i = 0; i < 8; i++)
    text[i] = "0123456789abcdef"[checksum >> (28 - 4 * i) & 15];
  return write(1, text, sizeof text) != sizeof text;
}
