/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma pack 3 /* { dg-error "bad alignment '3' in '#pragma pack'; write 1, 2 or 4" } */
#pragma pack 8 /* { dg-error "bad alignment '8'" } */
#pragma pack(5) /* { dg-error "bad alignment '5'" } */
#pragma pack ONE /* { dg-error "'ONE' is not a number" } */
#pragma pack "1" /* { dg-error "only whole numbers and names" } */
#pragma pack 1.5 /* { dg-error "only whole numbers and names" } */
#pragma pack(1 /* { dg-error "is missing at the end" } */
#pragma pack(pop) /* { dg-warning "no matching 'push'" } */
#pragma bit_order middle /* { dg-error "bad bit order 'middle'" } */
#pragma register_group 0x100, 0x1ff, id="A"
#pragma register_group 0x300, 0x3ff, id="A"
#pragma register_group 01000, 767
#pragma register_group 0x3ff, 0x400 /* { dg-error "overlaps an earlier one" } */
#pragma register_group 0, 0xffffffff /* { dg-error "overlaps an earlier one" } */
#pragma register_group 2, 1 /* { dg-error "above the end address" } */
#pragma register_group 1, 2, id="a-b" /* { dg-error "bad group name" } */
