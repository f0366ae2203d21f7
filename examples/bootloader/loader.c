/* SPDX-License-Identifier: 0BSD */
#include <stdint.h>
#include <stdio.h>

/* The application's flash, as in application.clnk. */
struct slot {
  uint8_t contents[0xffc];
  uint32_t crc;
};

#define APPLICATION ((const struct slot *)0x120000)

/* Its address comes from application.fsy. */
const char *application_main(void);

static uint32_t crc32(const uint8_t *bytes, size_t size)
{
  uint32_t crc = 0xffffffff;
  for (size_t i = 0; i < size; i++) {
    crc ^= bytes[i];
    for (int bit = 0; bit < 8; bit++)
      crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

int main(void)
{
  if (crc32(APPLICATION->contents, sizeof APPLICATION->contents) != APPLICATION->crc) {
    puts("the application is damaged");
    return 1;
  }
  puts("the CRC is right");
  puts(application_main());
  return 0;
}
