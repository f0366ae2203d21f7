/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
#pragma pack 1
template <class T> struct bits { T a : 6, b : 6, c : 4; };
#pragma pack
char instance[sizeof(bits<unsigned char>)]; /* { dg-size instance 3 } */
