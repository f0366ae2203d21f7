/* SPDX-License-Identifier: GPL-3.0-or-later */
// { dg-require c++ }
int compute();
void use(const char *);
extern "C" {
#pragma section one
int variable; // { dg-section variable one.bss }
extern const int constant = 1; // { dg-section constant one.const }
extern const int computed = compute(); // { dg-section computed one.bss }
const char *pointer = "in an initialiser"; // { dg-string "in an initialiser" one.const }
void function() // { dg-section function one.text }
{
#pragma section two
  use("in a function"); // { dg-string "in a function" two.const }
}
}

struct Counter {
  static int member;
  void out_of_line();
  __attribute__((noinline)) void in_line() { member++; }
};
int Counter::member = 1; // { dg-section _ZN7Counter6memberE two.data }
void Counter::out_of_line() { in_line(); } // { dg-section _ZN7Counter11out_of_lineEv two.text }
void (Counter::*method)() = &Counter::in_line;
// { dg-section _ZN7Counter7in_lineEv .text._ZN7Counter7in_lineEv }
static_assert("constant"[0] == 'c', "a literal stays a constant expression");
