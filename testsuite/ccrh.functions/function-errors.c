/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-modes -O0 } */
#pragma interrupt first /* { dg-warning "needs a GCC for the RH850" other } */
void first(void);
#pragma interrupt /* { dg-error "a function name is missing" } */
#pragma interrupt a(enable) /* { dg-error "'enable' needs '=' and a value" } */
#pragma interrupt a(enable=yes) /* { dg-error "bad value 'yes'" } */
#pragma interrupt a(chanel=1) /* { dg-error "did you mean 'channel'" } */
#pragma interrupt a(channel=1, priority=FEINT) /* { dg-error "cannot be given together" } */
#pragma interrupt a(priority=EIINT_PRIORITY16) /* { dg-error "unknown priority" } */
#pragma interrupt a(resbank, priority=FEINT) /* { dg-error "is for 'EIINT' only" } */
#pragma interrupt a(fxu=on) /* { dg-error "bad value 'on'" } */
#pragma align4 a(loops) /* { dg-error "bad value 'loops'" } */
#pragma stack_protector a(num=0x100000000) /* { dg-error "does not fit in 32 bits" } */

#pragma interrupt twice(fpu=true)
#pragma interrupt twice(fpu=true)
#pragma interrupt twice(fpu=false) /* { dg-error "already has a '#pragma interrupt' with other settings" } */
#pragma inline twice /* { dg-error "cannot have both" } */
void twice(void) {}
#pragma interrupt twice(fpu=true)

void late(void) {}
#pragma interrupt late /* { dg-error "'late' is already defined" } */
#pragma inline late /* { dg-warning "'late' is already defined" } */

#pragma interrupt misspelled /* { dg-warning "declares no function 'misspelled'" } */
#pragma inline elsewhere
#pragma noinline variable /* { dg-error "'variable' is a variable" } */
int variable;

#pragma interrupt (returns, two, real, variadic, too_few(param=(eiic, eipc)))
int returns(void) { return 0; } /* { dg-error "must return 'void'" } */
void two(long a, long b) { (void)a, (void)b; } /* { dg-error "only one parameter" } */
void real(float a) { (void)a; } /* { dg-error "declare it 'unsigned long'" } */
void variadic(long a, ...) { (void)a; } /* { dg-error "only one parameter" } */
void too_few(long a) { (void)a; } /* { dg-error "one parameter for each register" } */

#pragma noinline forced
__attribute__((always_inline)) inline void forced(void) {} /* { dg-error "cannot have both" } */
