/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The UART and CAN. */
#include "drivers.h"

static const uint8_t *volatile next_byte;
static volatile uint16_t bytes_left;

void create_uart(void)
{
  UART.control = 0;
  for (int source = UART_SENT; source <= UART_FAULT; source++) {
    INTERRUPT[source].bit.masked = 1;
    INTERRUPT[source].bit.pending = 0;
    INTERRUPT[source].bit.by_table = 1;
  }
  UART.sampling = 0x52;
  UART.divisor = 28;
  UART.mode = 1;
  UART.errors_enabled = 0x0c;
  UART.format = 0;
  UART.option = 0;
  UART.control = 1;
}

void start_uart(void)
{
  UART.enable |= 3;
  INTERRUPT[UART_SENT].bit.masked = 0;
  INTERRUPT[UART_RECEIVED].bit.masked = 0;
  INTERRUPT[UART_FAULT].bit.masked = 0;
}

enum status send_bytes(const uint8_t *bytes, uint16_t count)
{
  if (count < 1)
    return BAD_ARGUMENT;
  if (UART.status.all & 0x10)
    return BUSY;
  INTERRUPT[UART_SENT].bit.masked = 1;
  UART.transmit = *bytes;
  next_byte = bytes + 1;
  bytes_left = count - 1;
  INTERRUPT[UART_SENT].bit.masked = 0;
  return DONE;
}

void on_uart_sent(void)
{
  if (bytes_left > 0) {
    UART.transmit = *next_byte;
    next_byte++;
    bytes_left--;
  } else {
    sending_ended();
  }
}

void on_uart_received(void)
{
  if (UART.status.bit.faulty)
    uart_failed(UART.errors & 0x4d);
  else
    byte_received((uint8_t)UART.receive);
}

void create_can(void)
{
  CAN.control = (CAN.control & ~3U) | 1;
  CAN.timing = 0x023a0004;
  CAN.rule_count = CAN_RULES << 24;
  for (uint8_t i = 0; i < (uint8_t)CAN_RULES; i++) {
    CAN.rule[i].id = 0x100U + i * 0x10U;
    CAN.rule[i].mask = 0xc00007f0;
    CAN.rule[i].target = 0x8000U | i << 8;
  }
  CAN.errors = 0;
  CAN.control &= ~3U;
}

static uint32_t word_of(const uint8_t *bytes)
{
  return bytes[0] | bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

enum status send_message(uint8_t buffer, const struct message *message)
{
  if (buffer >= CAN_BUFFERS || message->length > 8)
    return BAD_ARGUMENT;
  if (CAN.request[buffer] & 1)
    return BUSY;
  CAN.transmit[buffer].id = message->id & 0x7ff;
  CAN.transmit[buffer].length = (uint32_t)message->length << 28;
  CAN.transmit[buffer].data[0] = word_of(message->data);
  CAN.transmit[buffer].data[1] = word_of(message->data + 4);
  CAN.request[buffer] = 1;
  return DONE;
}

enum status receive_message(struct message *message)
{
  if (!(CAN.status & 0x00010000))
    return BUSY;
  message->id = CAN.receive.id & 0x7ff;
  message->length = CAN.receive.length >> 28;
  for (uint8_t i = 0; i < message->length; i++)
    message->data[i] = (uint8_t)(CAN.receive.data[i / 4] >> i % 4 * 8);
  CAN.status &= ~0x00010000U;
  return DONE;
}
