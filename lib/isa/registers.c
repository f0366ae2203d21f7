/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/registers.h"

#include "base/scanner.h"

struct named_register {
  const char *name;
  int number;
};

static const struct named_register general_registers[] = {
    {"r0", 0},   {"r1", 1},       {"r2", 2},      {"r3", 3},   {"r4", 4},       {"r5", 5},
    {"r6", 6},   {"r7", 7},       {"r8", 8},      {"r9", 9},   {"r10", 10},     {"r11", 11},
    {"r12", 12}, {"r13", 13},     {"r14", 14},    {"r15", 15}, {"r16", 16},     {"r17", 17},
    {"r18", 18}, {"r19", 19},     {"r20", 20},    {"r21", 21}, {"r22", 22},     {"r23", 23},
    {"r24", 24}, {"r25", 25},     {"r26", 26},    {"r27", 27}, {"r28", 28},     {"r29", 29},
    {"r30", 30}, {"r31", 31},     {"zero", 0},    {"hp", 2},   {"sp", CCRH_SP}, {"gp", CCRH_GP},
    {"tp", 5},   {"ep", CCRH_EP}, {"lp", CCRH_LP}};

#define IN_GROUP(sel_id, reg_id) (CCRH_SYSTEM_GROUP * (sel_id) + (reg_id))

static const struct named_register system_registers[] = {{"eipc", CCRH_EIPC},
                                                         {"eipsw", CCRH_EIPSW},
                                                         {"fepc", CCRH_FEPC},
                                                         {"fepsw", CCRH_FEPSW},
                                                         {"psw", 5},
                                                         {"fpsr", CCRH_FPSR},
                                                         {"fpepc", CCRH_FPEPC},
                                                         {"fpst", 8},
                                                         {"fpcc", 9},
                                                         {"fpcfg", 10},
                                                         {"fpec", 11},
                                                         {"eiic", CCRH_EIIC},
                                                         {"feic", CCRH_FEIC},
                                                         {"ctpc", CCRH_CTPC},
                                                         {"ctpsw", CCRH_CTPSW},
                                                         {"ctbp", 20},
                                                         {"eiwr", 28},
                                                         {"fewr", 29},
                                                         {"rbase", IN_GROUP(1, 2)},
                                                         {"ebase", IN_GROUP(1, 3)},
                                                         {"intbp", IN_GROUP(1, 4)},
                                                         {"mctl", IN_GROUP(1, 5)},
                                                         {"pid", IN_GROUP(1, 6)},
                                                         {"mea", IN_GROUP(2, 6)},
                                                         {"asid", IN_GROUP(2, 7)},
                                                         {"mei", IN_GROUP(2, 8)},
                                                         {"ispr", IN_GROUP(2, 10)}};

static int find_number(struct ccrh_span name, const struct named_register *table, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (ccrh_word_is(name, table[i].name))
      return table[i].number;
  return -1;
}

int ccrh_find_register(struct ccrh_span name)
{
  return find_number(name, general_registers, CCRH_COUNT(general_registers));
}

int ccrh_find_system_register(struct ccrh_span name)
{
  return find_number(name, system_registers, CCRH_COUNT(system_registers));
}
