/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh dialect=ccrh } */
#include "parts/escape.h" /* { dg-size in_header 69 } */
char in_main_file['\e']; /* { dg-size in_main_file 101 } */
