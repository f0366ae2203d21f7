/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC gives a literal in a braced list the location of the token after it. */
/* { dg-modes -O0 } */
const char *list[] = {"first"
#pragma section s
                      , "second"}; /* { dg-error "cannot tell whether this string" } */
