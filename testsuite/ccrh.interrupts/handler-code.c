/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-modes {-O2 -g -msoft-float} {-Os -msoft-float} } */
volatile int counter;
void work(void);

#pragma interrupt empty(enable=false, channel=TIMER_CHANNEL, callt=false)
void empty(void) {} /* { dg-insns empty {^eiret$} } */
#pragma interrupt twin(callt=false)
static void twin(void) {} /* { dg-insns twin {^eiret$} } */
#pragma interrupt urgent(priority=feint, callt=false)
void urgent(void) {} /* { dg-insns urgent {^feret$} } */

#pragma interrupt leaf(callt = false)
void leaf(void) { counter = 0; } /* { dg-insns leaf {^add -4, sp\nst.w (r\d+), 0\[sp\]\n[^\n]*\n[^\n]*\nld.w 0\[sp\], \1\nadd 4, sp\neiret$} } */

#pragma interrupt plain
void plain(void) {} /* { dg-insns plain {stsr ctpc.*stsr ctpsw.*ldsr \w+, ctpc.*ldsr \w+, ctpsw} } */
/* { dg-no-insns plain {eipc|fpsr|\mei\M} } */

#pragma interrupt nesting(enable=true, fpu=true)
void nesting(void) { work(); } /* { dg-insns nesting {stsr eipsw.*stsr \S*fpsr[^\n]*\n[^\n]*\n?ei\n.*jarl.*\nsynce\ndi\n.*ldsr \w+, eipc} } */
#pragma interrupt manual(enable=manual)
void manual(void) { work(); } /* { dg-no-insns manual {\m(ei|di|synce)\M} } */
