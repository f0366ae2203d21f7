/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Without the hook, the field would stay in the low bit. layout-hook.exp reads the debug data. */
/* { dg-do run } */
#pragma bit_order left
union { struct { unsigned char first : 1, rest : 7; } bits; unsigned char byte; } value = {{1, 0}};

int main(void) { return value.byte != 0x80; }
