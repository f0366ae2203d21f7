/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma GCC system_header
enum library_mode { LIBRARY_OFF, LIBRARY_ON };
#pragma pack(1)
struct library_bits { unsigned char a : 6, b : 6, c : 4; };
#pragma pack()
