/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma GCC system_header
struct library { char c; int i; };
struct library_bits { unsigned low : 4, rest : 28; };
#ifdef __cplusplus
template <class T> struct library_box { char c; T value; };
#endif
