/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-do run } */
/* { dg-ccrh Xbit_order=left } */
#include "expect.h"
#include "parts/library.h"

#define WORD_OF(name) union { struct { unsigned field : 4, rest : 28; } bits; unsigned word; } name = {{1, 0}}
WORD_OF(by_option);
#pragma bit_order right
WORD_OF(by_pragma);
#pragma bit_order
WORD_OF(back_to_option);
union { struct library_bits bits; unsigned word; } of_library = {{1, 0}};

int main(void)
{
  EXPECT(by_option.word == 0x10000000 && back_to_option.word == 0x10000000);
  EXPECT(by_pragma.word == 1 && of_library.word == 1);
  return 0;
}
