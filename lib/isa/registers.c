/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/registers.h"

#include "base/scanner.h"

int ccrh_find_register(struct ccrh_span name)
{
  static const int aliases[] = {0, 2, CCRH_SP, 4, 5, CCRH_EP, CCRH_LP};
  int alias = ccrh_find_choice(name, "zero|hp|sp|gp|tp|ep|lp");
  if (alias >= 0)
    return aliases[alias];
  return ccrh_find_choice(name, "r0|r1|r2|r3|r4|r5|r6|r7|r8|r9|r10|r11|r12|r13|r14|r15|r16|r17|r18|"
                                "r19|r20|r21|r22|r23|r24|r25|r26|r27|r28|r29|r30|r31");
}

int ccrh_find_system_register(struct ccrh_span name)
{
  /* For each selID, the names in the order of their regID. */
  static const char *const groups[] = {
      ("eipc|eipsw|fepc|fepsw||psw|fpsr|fpepc|fpst|fpcc|fpcfg|fpec||eiic|feic||ctpc|ctpsw|||ctbp"
       "||||||||eiwr|fewr"),
      "||rbase|ebase|intbp|mctl|pid", "||||||mea|asid|mei||ispr"};
  for (size_t group = 0; name.length && group < CCRH_COUNT(groups); group++) {
    int id = ccrh_find_choice(name, groups[group]);
    if (id >= 0)
      return (int)group * CCRH_SYSTEM_GROUP + id;
  }
  return -1;
}
