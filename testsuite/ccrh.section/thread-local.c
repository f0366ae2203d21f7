/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require native } */
#pragma section k
__thread int per_thread = 1;
/* { dg-empty k.* } */
