/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh dialect=ccrh } */
char cleared[3] = 0; /* { dg-warning "needs braces" } */
char given_back[] = "text"; /* { dg-size given_back 5 } */
