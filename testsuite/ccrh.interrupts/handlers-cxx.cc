/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require c++ } */
/* { dg-modes -O2 } */
#pragma interrupt wrong /* { dg-warning "needs a GCC for the RH850" other } */
struct device { int wrong() { return 1; } };
int use(device *d) { return d->wrong(); }
extern "C" int wrong() { return 0; } /* { dg-error "must return 'void'" } */
