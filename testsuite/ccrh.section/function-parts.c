/* SPDX-License-Identifier: GPL-3.0-or-later */
void act(int);
__attribute__((cold)) void rare(void);

#pragma section text "ram"
__attribute__((noinline)) static int cloned(int a, int unused) /* { dg-section cloned ram.text } */
{
  (void)unused;
  act(a);
  return a;
}
void split(int n) /* { dg-section split ram.text } */
{
  if (__builtin_expect(n, 1))
    return;
  rare();
  for (int i = 0; i < 9; i++)
    act(i), act(n + i), act(n - i), act(n * i), act(i / 3), rare();
}
__attribute__((hot)) void hot(int n) { split(n); cloned(1, n); } /* { dg-section hot ram.text } */
__attribute__((cold)) void cold(int n) { split(n); cloned(1, n); } /* { dg-section cold ram.text } */
int main(void) { return 0; } /* { dg-section main ram.text } */
/* { dg-empty .text* } */
/* { dg-modes -O0 {-O2 -g} -O3 -Os } */
