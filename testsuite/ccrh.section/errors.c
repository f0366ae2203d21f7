/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma section "quoted" /* { dg-error "needs an attribute before it" } */
#pragma section default "x" /* { dg-error "unexpected" } */
#pragma section text bare /* { dg-error "must be in double quotes" } */
#pragma section text pctext /* { dg-error "must be in double quotes" } */
#pragma section const bare /* { dg-error "no const attribute" } */
#pragma section text "" /* { dg-error "empty section name" } */
#pragma section text "a" "b" /* { dg-error "unexpected" } */
#pragma section text L"wide" /* { dg-error "must be in double quotes" } */
#pragma section text "a b" /* { dg-error "invalid character" } */
#pragma section text "a\";.word 1" /* { dg-error "invalid character" } */
#pragma section text "%n%s" /* { dg-error "invalid character in section name '%n%s'" } */
#pragma section a-b /* { dg-error "invalid character" } */
#pragma section(x) /* { dg-error "invalid character" } */
#pragma section GP_DISP16 "x" /* { dg-error "did you mean 'gp_disp16'" } */
#pragma section two words /* { dg-error "unknown section attribute 'two'" } */
#pragma section data "x" /* { dg-error "needs a data attribute" } */
#pragma section data zconst /* { dg-error "is a const attribute" } */
#pragma section const r0_disp16 /* { dg-error "is a data attribute" } */
#pragma section ep_disp4 /* { dg-error "needs the option '-fplugin-arg-ccrh-Xep=fix'" } */
#pragma section ep_disp32 /* { dg-error "Xep=fix' and '-fplugin-arg-ccrh-pid'" } */
#pragma section const ".data" /* { dg-error "choose another name" } */
#pragma section r0_disp32 ".bss" /* { dg-error "choose another name" } */
#pragma section .relay /* { dg-error "choose another name" } */
_Pragma("section text 1") /* { dg-error "must be in double quotes" } */
int x;
