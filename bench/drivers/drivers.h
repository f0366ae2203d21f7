/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef DRIVERS_H
#define DRIVERS_H

#include "device.h"

enum status { DONE, BUSY, BAD_ARGUMENT };

struct message {
  uint16_t id;
  uint8_t length, data[8];
};

void create_ports(void);
void write_pin(uint8_t group, uint8_t pin, uint8_t level);
uint8_t read_pin(uint8_t group, uint8_t pin);

void create_timer(void);
void start_timer(void);
void stop_timer(void);
void set_duty(uint8_t channel, uint16_t permille);

void create_adc(void);
void start_scan(void);
void read_scan(uint16_t *results);

void create_uart(void);
void start_uart(void);
enum status send_bytes(const uint8_t *bytes, uint16_t count);
void on_uart_sent(void);
void on_uart_received(void);

void create_can(void);
enum status send_message(uint8_t buffer, const struct message *message);
enum status receive_message(struct message *message);

/* The application's. */
void byte_received(uint8_t byte);
void uart_failed(uint8_t errors);
void sending_ended(void);

#endif
