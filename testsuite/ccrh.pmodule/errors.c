/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh Xmulti_level=1 } */
/* { dg-modes -O0 } */
#pragma pmodule /* { dg-error "missing core" } */
#pragma pmodule pm00 /* { dg-error "'pm00' is no core" } */
#pragma pmodule pm256 /* { dg-error "'pm256' is no core" } */
#pragma pmodule CMN /* { dg-error "'CMN' is no core" } */
#pragma pmodule pm1 pm2 /* { dg-error "unexpected 'pm2'" } */
#pragma pmodule pm1
#pragma pmodule pm2 /* { dg-error "conflicts with 'pm1'" } */
int defined;
#pragma pmodule cmn
#pragma pmodule pm2
extern int declared;
#pragma pmodule cmn
#pragma pmodule pm0 /* { dg-error "conflicts with 'pm2'" } */
