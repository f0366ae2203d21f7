/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two tables. The first gives a letter to each kind of operand, with its limits. The second spells
   each instruction's forms in those letters, one for each operand: "rr|ir" for add means two
   registers, or a 5-bit signed value and a register. A name that is not in the second table may be
   another spelling of one that is, with a condition or a size in it. */
#include "isa/instructions.h"

#include "base/scanner.h"

#include <stdio.h>
#include <string.h>

enum { DISP23 = 1 << 22 };

static const struct ccrh_field fields[] = {
    {'r', CCRH_IN_REGISTER, 0, 31, 1},
    {'n', CCRH_IN_REGISTER, 1, 31, 1},
    {'e', CCRH_IN_REGISTER, 0, 30, 2},
    {'3', CCRH_IMMEDIATE, 0, 7, 1},
    {'4', CCRH_IMMEDIATE, 0, 15, 1},
    {'f', CCRH_IMMEDIATE, 1, 15, 1},
    {'5', CCRH_IMMEDIATE, 0, 31, 1},
    {'w', CCRH_IMMEDIATE, 1, 32, 1},
    {'6', CCRH_IMMEDIATE, 0, 63, 1},
    {'7', CCRH_IMMEDIATE, 0, 127, 1},
    {'8', CCRH_IMMEDIATE, 0, 255, 1},
    {'9', CCRH_IMMEDIATE, 0, 511, 1},
    {'a', CCRH_IMMEDIATE, 0, 1023, 1},
    {'i', CCRH_IMMEDIATE, -16, 15, 1},
    {'j', CCRH_IMMEDIATE, -256, 255, 1},
    {'s', CCRH_IMMEDIATE, INT16_MIN, INT16_MAX, 1},
    {'u', CCRH_IMMEDIATE, 0, UINT16_MAX, 1},
    {'h', CCRH_IMMEDIATE, INT16_MIN, UINT16_MAX, 1},
    {'l', CCRH_IMMEDIATE, INT32_MIN, INT32_MAX, 1},
    {'F', CCRH_IMMEDIATE, 0, 124, 4},
    {'M', CCRH_DISPLACED, INT16_MIN, INT16_MAX, 1},
    {'B', CCRH_DISPLACED, -DISP23, DISP23 - 1, 1},
    {'H', CCRH_DISPLACED, -DISP23, DISP23 - 2, 2},
    {'D', CCRH_DISPLACED, -DISP23, DISP23 - 2, 2}, /* with no 16-bit form */
    {'J', CCRH_DISPLACED, INT32_MIN, INT32_MAX - 1, 2},
    {'P', CCRH_EP_DISPLACED, 0, 15, 1},
    {'Q', CCRH_EP_DISPLACED, 0, 30, 2},
    {'R', CCRH_EP_DISPLACED, 0, 127, 1},
    {'S', CCRH_EP_DISPLACED, 0, 254, 2},
    {'T', CCRH_EP_DISPLACED, 0, 252, 4},
    {'I', CCRH_INDIRECT, 0, 0, 1},
    {'t', CCRH_TARGET, 0, 0, 1},
    {'c', CCRH_CONDITION, 0, 15, 1},
    {'y', CCRH_SYSTEM_REGISTER, 0, 31, 1},
};

const struct ccrh_field *ccrh_find_field(char letter)
{
  const struct ccrh_field *field = fields;
  while (field->letter != letter)
    field++;
  return field;
}

static const struct {
  const char *names, *forms;
} table[] = {
    {"nop|halt|snooze|di|ei|eiret|feret|ctret|dbret|dbtrap|dbcp|synce|synci|syncm|syncp", ""},
    {"add|cmp", "rr|ir"},
    {"and|or|xor|not|tst|sub|subr|bsh|bsw|hsh|hsw|sch0l|sch0r|sch1l|sch1r", "rr"},
    {"mov", "rn|ln"},
    {"addi", "srr"},
    {"movea|mulhi|satsubi", "srn"},
    {"movhi", "hrn"},
    {"andi|ori|xori", "urr"},
    {"mul", "rrr|jrr"},
    {"mulu", "rrr|9rr"},
    {"mulh", "rn|in"},
    {"mac|macu", "rree"},
    {"div|divu|divhu|divq|divqu", "rrr"},
    {"divh", "nn|rrr"},
    {"satadd", "rn|in|rrr"},
    {"satsub", "rn|rrr"},
    {"satsubr", "rn"},
    {"sar|shl|shr", "rr|5r|rrr"},
    {"rotl", "rrr|5rr"},
    {"bins", "r5wr"},
    {"sxb|sxh|zxb|zxh", "r"},
    {"setf|sasf", "cr"},
    {"adf|sbf", "crrr"},
    {"cmov", "crrr|cirr"},
    {"set1|clr1|not1|tst1", "3M|rI"},
    {"ld.b", "Br"},
    {"ld.bu", "Bn"},
    {"ld.h|ld.w", "Hr"},
    {"ld.hu", "Hn"},
    {"ld.dw", "De"},
    {"st.b", "rB"},
    {"st.h|st.w", "rH"},
    {"st.dw", "eD"},
    {"sld.bu", "Pn"},
    {"sld.hu", "Qn"},
    {"sld.b", "Rr"},
    {"sld.h", "Sr"},
    {"sld.w", "Tr"},
    {"sst.b", "rR"},
    {"sst.h", "rS"},
    {"sst.w", "rT"},
    {"ldl.w", "Ir"},
    {"stc.w", "rI"},
    {"caxi", "Irr"},
    {"cache", "7I"},
    {"pref", "5I"},
    {"ldsr", "ry|r55"},
    {"stsr", "yr|5r5"},
    {"jr", "t"},
    {"jarl", "tn|In"},
    {"jmp", "I|J"},
    {"loop", "rt"},
    {"switch", "n"},
    {"callt", "6"},
    {"trap", "5"},
    {"fetrap", "f"},
    {"syscall", "8"},
    {"rie", "|54"},
    {"dbtag", "a"},
    {"pushsp|popsp|dbpush", "rr"},
    {"absf.s|negf.s|recipf.s|rsqrtf.s|sqrtf.s|cvtf.hs|cvtf.sh|cvtf.ws|cvtf.uws|cvtf.sw|cvtf.suw|"
     "ceilf.sw|ceilf.suw|floorf.sw|floorf.suw|trncf.sw|trncf.suw",
     "rr"},
    {"absf.d|negf.d|recipf.d|rsqrtf.d|sqrtf.d|cvtf.ld|cvtf.uld|cvtf.dl|cvtf.dul|ceilf.dl|ceilf.dul|"
     "floorf.dl|floorf.dul|trncf.dl|trncf.dul",
     "ee"},
    {"cvtf.sd|cvtf.wd|cvtf.uwd|cvtf.sl|cvtf.sul|ceilf.sl|ceilf.sul|floorf.sl|floorf.sul|"
     "trncf.sl|trncf.sul",
     "re"},
    {"cvtf.ds|cvtf.ls|cvtf.uls|cvtf.dw|cvtf.duw|ceilf.dw|ceilf.duw|floorf.dw|floorf.duw|"
     "trncf.dw|trncf.duw",
     "er"},
    {"addf.s|subf.s|mulf.s|divf.s|maxf.s|minf.s|fmaf.s|fmsf.s|fnmaf.s|fnmsf.s", "rrr"},
    {"addf.d|subf.d|mulf.d|divf.d|maxf.d|minf.d", "eee"},
    {"cmpf.s", "4rr|4rr3"},
    {"cmpf.d", "4ee|4ee3"},
    {"cmovf.s", "3rrn"},
    {"cmovf.d", "3eee"},
    {"trfsr", "|3"},
};

int ccrh_find_condition(struct ccrh_span name)
{
  static const char *const names[] = {"v",  "c|l",   "z|e",   "nh", "s|n",  "t",  "lt", "le",
                                      "nv", "nc|nl", "nz|ne", "h",  "ns|p", "sa", "ge", "gt"};
  for (size_t i = 0; i < CCRH_COUNT(names); i++)
    if (ccrh_find_choice(name, names[i]) >= 0)
      return (int)i;
  return -1;
}

static bool strip_prefix(struct ccrh_span *name, const char *prefix)
{
  size_t length = strlen(prefix);
  if (name->length < length || !ccrh_word_is((struct ccrh_span){name->start, length}, prefix))
    return false;
  *name = (struct ccrh_span){name->start + length, name->length - length};
  return true;
}

static bool strip_suffix(struct ccrh_span *name, const char *suffix)
{
  size_t length = strlen(suffix);
  if (name->length < length ||
      !ccrh_word_is((struct ccrh_span){name->start + name->length - length, length}, suffix))
    return false;
  name->length -= length;
  return true;
}

static bool find_in_table(struct ccrh_span name, struct ccrh_instruction *instruction)
{
  for (size_t i = 0; i < CCRH_COUNT(table); i++) {
    struct ccrh_span rest = ccrh_span_of(table[i].names), found = rest;
    int position = ccrh_find_choice(name, table[i].names);
    if (position < 0)
      continue;
    for (; position >= 0; position--)
      found = ccrh_span_cut(&rest, '|');
    snprintf(instruction->mnemonic, CCRH_MNEMONIC_SIZE, "%.*s", (int)found.length, found.start);
    instruction->forms = table[i].forms;
    return true;
  }
  return false;
}

/* bz, jz, bz9 and bz17 are all one to GNU as, which picks the size. */
static bool find_branch(struct ccrh_span name, struct ccrh_instruction *instruction)
{
  static const char *const mnemonics[] = {"bv",  "bc",  "bz",  "bnh", "bn", "br",  "blt", "ble",
                                          "bnv", "bnc", "bnz", "bh",  "bp", "bsa", "bge", "bgt"};
  if (!strip_suffix(&name, "9"))
    strip_suffix(&name, "17");
  bool is_always = ccrh_find_choice(name, "br|jbr") >= 0;
  if (!strip_prefix(&name, "b") && !strip_prefix(&name, "j"))
    return false;
  /* "bt" would mean "always" by the table, but "if zero" to GNU as. */
  int condition = is_always                 ? ccrh_find_condition(ccrh_span_of("t"))
                  : ccrh_word_is(name, "t") ? -1
                                            : ccrh_find_condition(name);
  if (condition < 0)
    return false;
  snprintf(instruction->mnemonic, CCRH_MNEMONIC_SIZE, "%s", mnemonics[condition]);
  instruction->forms = "t";
  return true;
}

/* setfz is "setf z". */
static bool find_conditional(struct ccrh_span name, struct ccrh_instruction *instruction)
{
  static const char *const stems[] = {"setf", "sasf", "cmov", "adf", "sbf"};
  for (size_t i = 0; i < CCRH_COUNT(stems); i++)
    if (strip_prefix(&name, stems[i])) {
      instruction->condition = ccrh_find_condition(name);
      return instruction->condition >= 0 && find_in_table(ccrh_span_of(stems[i]), instruction);
    }
  return false;
}

/* Names that ask for a size which GNU as picks by itself. */
static bool find_sized(struct ccrh_span name, struct ccrh_instruction *instruction)
{
  if (ccrh_find_choice(name, "mov32|jmp32|jr22|jarl22") >= 0)
    return find_in_table((struct ccrh_span){name.start, name.length - 2}, instruction);
  char plain[CCRH_MNEMONIC_SIZE];
  const char *stem = strip_prefix(&name, "ld23.")   ? "ld"
                     : strip_prefix(&name, "st23.") ? "st"
                                                    : NULL;
  if (!stem || name.length > 2)
    return false;
  snprintf(plain, sizeof plain, "%s.%.*s", stem, (int)name.length, name.start);
  return find_in_table(ccrh_span_of(plain), instruction);
}

bool ccrh_find_instruction(struct ccrh_span name, struct ccrh_instruction *instruction)
{
  instruction->condition = -1;
  return find_in_table(name, instruction) || find_branch(name, instruction) ||
         find_sized(name, instruction) || find_conditional(name, instruction);
}
