/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC gives a literal in a braced list the location of the line on which the next token stands. */
/* { dg-modes -O0 } */
#define COMMA ,
const char *list[] = {"first"
#pragma section s
                      , "second"}; /* { dg-error "cannot tell whether this string" } */
const char *by_operator[] = {"last" _Pragma("section t") }; /* { dg-error "cannot tell whether" } */
const char *by_macro[] = {"first"
#pragma section u
#pragma section text "code"
                          COMMA 0}; /* { dg-error "cannot tell whether this string" } */
const char *rows[][1] = {{"first"
#pragma section v
                         }, {"second"}}; /* { dg-error "cannot tell whether this string" } */
