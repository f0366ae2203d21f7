/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
/* { dg-ccrh {pic pirod} } */
#pragma section const
const char *text() { return "text"; } /* { dg-error "a string cannot stand under attribute 'const'" } */
