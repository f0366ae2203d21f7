/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Without the hook, the fields would be butted together in two bytes. */
#pragma pack 1
struct { unsigned char a : 6, b : 6, c : 4; } moved; /* { dg-size moved 3 } */
