/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The instructions that each rule of compact leaves. */
/* { dg-require rh850 } */
/* { dg-ccrh {compact abi=ccrh access=short Xcpu=g3kh Xcall_jump=22} } */
/* { dg-modes -Os {-Os -g -fchecking} } */
#define AT(type, address) (*(volatile type *)(address))
void work(void);
int table[100];

/* { dg-insns near {^st.h r6, -32768\[r0\]\njmp} } */
void near(short value) { AT(short, 0xffff8000) = value; }

/* { dg-insns within_23_bits {^ld.bu -2097151\[r0\], r10\njmp} } */
int within_23_bits(void) { return AT(unsigned char, 0xffe00001); }

/* { dg-insns far {^movhi -323, r0, (\w+)\nld.w 64\[\1\], r10\njmp} } */
int far(void) { return AT(int, 0xfebd0040); }

/* { dg-insns neighbours {^movhi -63, r0, (\w+)\n(st.h r6, \d+\[\1\]\n){3}jmp} } */
void neighbours(short value)
{
  AT(short, 0xffc10400) = value;
  AT(short, 0xffc14000) = value;
  AT(short, 0xffc10a00) = value;
}

/* { dg-insns indexed {^shl 2, r6\nmovhi 0, r6, (\w+)\nld.w 0\[\1\], r10\njmp} } */
int indexed(int index) { return table[index]; }

/* { dg-insns run_in_leaf {^mov ep, (\w+)\nmov r6, ep\n(sst.w r0, \d+\[ep\]\n){5}mov \1, ep\njmp} } */
void run_in_leaf(volatile int *p) { p[0] = 0, p[9] = 0, p[2] = 0, p[63] = 0, p[4] = 0; }

/* { dg-insns run_over_call {^prepare.*mov r6, ep\njarl.*sst.w r0, 8\[ep\]} } */
void run_over_call(volatile int *p) { p[1] = 0, work(), p[2] = 0; }

/* { dg-no-insns with_assembly {\mep\M} } */
void with_assembly(volatile int *p) { p[0] = 0, p[1] = 0, p[2] = 0, p[3] = 0, p[4] = 0; __asm__("nop"); }

/* { dg-no-insns extended_already {zx|sx|andi} } */
int extended_already(unsigned char a, short b) { return a + b + AT(unsigned short, 0xffff8000); }

/* { dg-insns bit_in_memory {^tst1 3, 5\[r6\]\nb} } */
void bit_in_memory(volatile char *p) { if (p[5] & 8) p[0] = 0; }

/* { dg-insns bit_of_word {^ld.w 0\[r6\], (\w+)\nshr 21, \1\nb} } */
void bit_of_word(volatile int *p) { if (*p & 1 << 20) *p = 0; }

/* { dg-no-insns flags_of_mask {cmp} } */
void flags_of_mask(volatile int *p) { if (*p & 6) *p = 0; }

/* { dg-insns large_bound {^addi -1000, r7, \w+\nb} } */
void large_bound(volatile int *p, unsigned n) { if (n < 1000) *p = 0; }

/* { dg-insns last_call {^cmp 0, r6\nb[^\n]*\njr [^\n]*\njmp} } */
void last_call(int wanted) { if (wanted) work(); }

/* { dg-insns last_call_of_pointer {^jmp \[r6\]$} } */
void last_call_of_pointer(void (*function)(void)) { function(); }

/* { dg-insns escaping_local {^prepare \{lp\}, 1\n.*jarl.*dispose 1, \{lp\}, lp$} } */
void escaping_local(void (*function)(int *)) { int local; function(&local); }

/* { dg-insns cases {switch r} } */
void cases(volatile int *p, int n)
{
  switch (n) {
  case 0: p[3] = 1; break;
  case 1: p[1] = p[2]; break;
  case 2: p[7] = p[9] + 1; break;
  case 3: work(); break;
  case 4: p[4] = n; break;
  }
}

static __attribute__((noinline)) void count(void) { table[0]++; }
#pragma interrupt known_callee(fpu=false, callt=false)
/* { dg-no-insns known_callee {r5|r19} } */
void known_callee(void) { count(); }

__attribute__((weak)) void replaceable(void) { table[0]++; }
#pragma interrupt unknown_callee(fpu=false, callt=false)
/* { dg-insns unknown_callee {^pushsp r1\D+2\npushsp r5\D+19\n} } */
void unknown_callee(void) { replaceable(); }
