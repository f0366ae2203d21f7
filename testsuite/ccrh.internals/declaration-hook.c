/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh dialect=ccrh } */
#if __GNUC__ < 13
char cleared[3] = 0; /* { dg-warning "needs braces" !gcc13 } */
#endif
#pragma GCC diagnostic ignored "-Wmissing-braces"
struct { char pair[2]; } elided = {0, 1};
char given_back[] = "text"; /* { dg-size given_back 5 } */
