/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma pmodule pm1 /* { dg-warning "ignored without '-fplugin-arg-ccrh-Xmulti_level=1'" } */
int variable; /* { dg-section variable .bss } */
