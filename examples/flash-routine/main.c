/* SPDX-License-Identifier: 0BSD */
#include <stdio.h>
#include <string.h>

/* While flash is being written nothing can be read from it, neither code nor constants. */
#pragma section flash
static const unsigned char unlock_sequence[] = {0xaa, 0x55, 0xa0};

static unsigned write_block(const char *data, unsigned size)
{
  unsigned checksum = 0;
  for (unsigned i = 0; i < sizeof unlock_sequence; i++)
    checksum += ((const volatile unsigned char *)unlock_sequence)[i];
  while (size--)
    checksum += (unsigned char)*data++;
  return checksum;
}
#pragma section default

extern char _Sflash_text[], _Eflash_text[], _Sflash_text_R[], _Sflash_const[], _Eflash_const[];

int main(void)
{
  printf("stored at %p, runs at %p\n", (void *)_Sflash_text, (void *)_Sflash_text_R);

  /* The simulator lets a program wipe its ROM, which proves that the copies are what runs. */
  memset(_Sflash_text, 0xff, (size_t)(_Eflash_text - _Sflash_text));
  memset(_Sflash_const, 0xff, (size_t)(_Eflash_const - _Sflash_const));

  char block[] = {1, 2, 3};
  unsigned checksum = write_block(block, sizeof block);
  printf("checksum %#x\n", checksum);
  return checksum != 0xaa + 0x55 + 0xa0 + 6;
}
