/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One handler for each BODY, under the PRAGMA of the command line. */
extern volatile unsigned seen, way;
volatile unsigned inputs[26];
void trash(unsigned system_registers);

#define TEXT(...) #__VA_ARGS__
#define DO_PRAGMA(settings) _Pragma(TEXT(interrupt handler settings))
DO_PRAGMA(SETTINGS)

#if BODY == 0
void handler(void) {}
#elif BODY == 1
void handler(unsigned long cause) { seen = cause; }
#elif BODY == 2
/* Needs every register. */
#define EACH(x) x(0) x(1) x(2) x(3) x(4) x(5) x(6) x(7) x(8) x(9) x(10) x(11) x(12) x(13) x(14) \
  x(15) x(16) x(17) x(18) x(19) x(20) x(21) x(22) x(23) x(24) x(25)
#define LOAD(n) unsigned value##n = inputs[n];
#define STORE(n) inputs[n] = value##n + 1;
void handler(void) { EACH(LOAD) EACH(STORE) seen = 1; }
#elif BODY == 3
void handler(unsigned long cause)
{
  if (way == 0) {
    seen = cause;
    return;
  }
  trash(KEPT);
  if (way == 1) {
    seen = cause;
    return;
  }
  volatile char *room = __builtin_alloca(way * 8);
  room[0] = 0;
  seen = cause;
}
#elif BODY == 4
void handler(void)
{
  if (way)
    trash(KEPT);
  else
    inputs[0] = 1;
  if (way == 1) {
    seen = 1;
    return;
  }
  inputs[1] = seen = 1;
}
#elif BODY == 5
#pragma inline_asm scribble
static int scribble(int a)
{
  mov r6, r2
  mov r2, r1
  mov r1, r17
  mov r17, r10
}
void handler(void)
{
  volatile char large[40000];
  large[way] = 1;
  seen = scribble(large[way]);
}
#elif BODY == 6
/* Under compact, these use ep, end with a jump, and are known to the handler. */
static __attribute__((noinline)) void rotate(volatile unsigned *words)
{
  unsigned a = words[0], b = words[1], c = words[2], d = words[3], e = words[4];
  words[0] = b, words[1] = c, words[2] = d, words[3] = e, words[4] = a;
}
static __attribute__((noinline)) void choose(unsigned which) { rotate(inputs + (which & 3)); }
void handler(void)
{
  choose(way);
  inputs[9] = inputs[10] + inputs[11] + inputs[12] + inputs[13];
  seen = 1;
}
#endif
