/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/registers.h"

#include "base/scanner.h"

#include <string.h>

struct named_register {
  const char *name;
  int number;
};

static const struct named_register general_registers[] = {
    {"sp", CCRH_SP}, {"lp", CCRH_LP}, {"ep", CCRH_EP}, {"gp", CCRH_GP},
    {"tp", 5},       {"hp", 2},       {"zero", 0}};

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
                                                         {"ispr", IN_GROUP(2, 10)},
                                                         {"fxsr", CCRH_FXSR},
                                                         {"fxxc", CCRH_FXXC},
                                                         {"fxxp", CCRH_FXXP}};

static int find_number(struct ccrh_span name, const struct named_register *table, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (ccrh_word_is(name, table[i].name))
      return table[i].number;
  return -1;
}

/* PREFIX and 0 to 31, with no leading zero. */
static int find_numbered(struct ccrh_span name, const char *prefix)
{
  size_t first = strlen(prefix);
  if (name.length <= first || name.length > first + 2 ||
      !ccrh_word_is((struct ccrh_span){name.start, first}, prefix))
    return -1;
  int number = 0;
  for (size_t i = first; i < name.length; i++) {
    if (name.start[i] < '0' || name.start[i] > '9' || (i > first && !number))
      return -1;
    number = number * 10 + name.start[i] - '0';
  }
  return number <= CCRH_LP ? number : -1;
}

int ccrh_find_register(struct ccrh_span name)
{
  int number = find_numbered(name, "r");
  return number >= 0 || name.length > strlen("zero")
             ? number
             : find_number(name, general_registers, CCRH_COUNT(general_registers));
}

int ccrh_find_vector_register(struct ccrh_span name)
{
  return find_numbered(name, "wr");
}

int ccrh_find_mpu_entry(struct ccrh_span name)
{
  return find_numbered(name, "e");
}

int ccrh_find_system_register(struct ccrh_span name)
{
  return find_number(name, system_registers, CCRH_COUNT(system_registers));
}
