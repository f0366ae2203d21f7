/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh {Xmulti_level=1 pid} } */
extern int declared;
int common; /* { dg-warning "'common' is common to all cores, which CC-RH refuses under its option '-pid'" } */
int shared(void) { return declared; } /* { dg-warning "'shared' is common" } */
#pragma pmodule pm1
int own;
