/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-require rh850 } */
/* { dg-modes {-O2 -g} -Os } */
volatile unsigned long cause;
void work(volatile void *);

#pragma block_interrupt guarded, leaf, both
void guarded(void) { work(0); work(0); } /* { dg-insns guarded {^di\nprepare.*\ndispose[^\n]*r0\nei\njmp \[lp\]$} } */
void leaf(void) {} /* { dg-insns leaf {^di\nei\njmp \[lp\]$} } */
#pragma interrupt both(callt=false, fpu=false)
void both(void) {} /* { dg-insns both {\ndi\n.*eiret$} } */
/* { dg-no-insns both {\mei\M} } */

#pragma interrupt stops(priority=SYSERR), calls(priority=fenmi), ends(priority=FENMI), framed(priority=SYSERR)
void stops(unsigned long feic) { cause = feic; for (;;) {} } /* { dg-insns stops {^stsr feic[^\n]*r6, 0\n} } */
/* { dg-no-insns stops {\msp\M|fpsr|feret} } */
void calls(void) { for (;;) work(0); } /* { dg-no-insns calls {\msp\M|prepare|stsr} } */
void ends(void) {} /* { dg-warning "cannot return from FENMI" } */
/* { dg-insns ends {^br \w+ <_ends>$} } */
void framed(void) { for (volatile int local;;) work(&local); } /* { dg-insns framed {add \w+, sp} } */
/* { dg-no-insns framed {st\.|prepare} } */

#pragma interrupt only_inline
inline void only_inline(void) { cause++; } /* { dg-section only_inline .text } */
