/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The index holds every spelling of every instruction: those of the table, and those with a
   condition or a size in the name. It is built on first use. */
#include "isa/instructions.h"

#include "base/scanner.h"
#include "isa/instruction_table.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { MOST_NAMES = 768, SLOTS = 2048, CONDITIONS = 16 };

static const char *const conditions[CONDITIONS] = {"v",    "c|l", "z|e", "nh",    "n|s",   "t",
                                                   "lt",   "le",  "nv",  "nc|nl", "nz|ne", "h",
                                                   "p|ns", "sa",  "ge",  "gt"};

static struct ccrh_instruction instructions[MOST_NAMES], *slots[SLOTS];
static const struct ccrh_instruction *branches[CONDITIONS];
static size_t instruction_count;

static struct ccrh_instruction **slot_of(const char *name)
{
  size_t slot = 0;
  for (const char *letter = name; *letter; letter++)
    slot = slot * 37 + (unsigned char)*letter;
  while (slots[slot % SLOTS] && strcmp(slots[slot % SLOTS]->name, name) != 0)
    slot++;
  return &slots[slot % SLOTS];
}

/* The entry for PREFIX, STEM and SUFFIX in one word. A new one starts as a copy of MODEL. */
static struct ccrh_instruction *entry(const char *prefix, struct ccrh_span stem, const char *suffix,
                                      const struct ccrh_instruction *model)
{
  char name[CCRH_MNEMONIC_SIZE];
  snprintf(name, sizeof name, "%s%.*s%s", prefix, (int)stem.length, stem.start, suffix);
  struct ccrh_instruction **slot = slot_of(name);
  if (*slot)
    return *slot;
  assert(instruction_count < MOST_NAMES);
  *slot = &instructions[instruction_count++];
  **slot = model ? *model : (struct ccrh_instruction){.condition = -1};
  memcpy((*slot)->name, name, sizeof name);
  if (!model)
    memcpy((*slot)->mnemonic, name, sizeof name);
  return *slot;
}

static struct ccrh_instruction *named(const char *name)
{
  return entry("", ccrh_span_of(name), "", NULL);
}

static void add_row(const struct ccrh_instruction_row *row)
{
  for (struct ccrh_span names = ccrh_span_of(row->names); names.start;) {
    struct ccrh_instruction *instruction = entry("", ccrh_span_cut(&names, '|'), "", NULL);
    for (struct ccrh_span rest = ccrh_span_of(row->variants); rest.start;) {
      struct ccrh_span size = ccrh_span_cut(&rest, '|'), letters = ccrh_span_cut(&size, ':');
      assert(instruction->variant_count < CCRH_MOST_VARIANTS);
      struct ccrh_variant *variant = &instruction->variants[instruction->variant_count++];
      *variant = (struct ccrh_variant){.size = size.start ? (unsigned)(*size.start - '0') : 4,
                                       .features = row->features,
                                       .encoding = row->encoding};
      memcpy(variant->letters, letters.start, letters.length);
    }
  }
}

static void add_branch_names(struct ccrh_span spelling, const struct ccrh_instruction *branch)
{
  for (const char *const *prefix = (const char *const[]){"b", "j", NULL}; *prefix; prefix++) {
    entry(*prefix, spelling, "", branch);
    entry(*prefix, spelling, "9", branch)->fixed_size = 2;
    entry(*prefix, spelling, "17", branch)->fixed_size = 4;
  }
}

/* setfz is "setf z", and jz, bz9 and bz17 are bz. There is no bt. */
static void add_conditional_names(int condition)
{
  static const char *const stems[] = {"setf", "sasf", "cmov", "adf", "sbf"};
  struct ccrh_span rest = ccrh_span_of(conditions[condition]), first = rest;
  struct ccrh_instruction *branch =
      condition == CCRH_ALWAYS ? named("br") : entry("b", ccrh_span_cut(&first, '|'), "", NULL);
  branch->kind = CCRH_BRANCH;
  branch->condition = condition;
  branches[condition] = branch;
  while (rest.start) {
    struct ccrh_span spelling = ccrh_span_cut(&rest, '|');
    for (size_t i = 0; i < CCRH_COUNT(stems); i++)
      entry(stems[i], spelling, "", named(stems[i]))->condition = condition;
    if (condition != CCRH_ALWAYS)
      add_branch_names(spelling, branch);
  }
}

static void add_float_comparisons(void)
{
  struct ccrh_span rest = ccrh_span_of("f|un|eq|ueq|olt|ult|ole|ule|sf|ngle|seq|ngl|lt|nge|le|ngt");
  for (int condition = 0; rest.start; condition++) {
    struct ccrh_span spelling = ccrh_span_cut(&rest, '|');
    entry("cmpf", spelling, ".s", named("cmpf.s"))->condition = condition;
    entry("cmpf", spelling, ".d", named("cmpf.d"))->condition = condition;
  }
}

static void add_sized_names(void)
{
  static const struct {
    const char *name, *model;
    unsigned size;
  } sized[] = {{"jbr", "br", 0},       {"br9", "br", 2},        {"jbr9", "br", 2},
               {"mov32", "mov", 6},    {"jmp32", "jmp", 0},     {"jr22", "jr", 4},
               {"jr32", "jr", 6},      {"jarl22", "jarl", 4},   {"jarl32", "jarl", 6},
               {"ld23.b", "ld.b", 6},  {"ld23.bu", "ld.bu", 6}, {"ld23.h", "ld.h", 6},
               {"ld23.w", "ld.w", 6},  {"ld23.hu", "ld.hu", 6}, {"ld23.dw", "ld.dw", 6},
               {"st23.b", "st.b", 6},  {"st23.h", "st.h", 6},   {"st23.w", "st.w", 6},
               {"st23.dw", "st.dw", 6}};
  for (size_t i = 0; i < CCRH_COUNT(sized); i++)
    entry(sized[i].name, ccrh_span_of(""), "", named(sized[i].model))->fixed_size = sized[i].size;
}

const struct ccrh_instruction *ccrh_all_instructions(size_t *count)
{
  if (!instruction_count) {
    for (const struct ccrh_instruction_row *row = ccrh_instruction_rows; row->names; row++)
      add_row(row);
    named("jr")->kind = named("jarl")->kind = CCRH_JUMP;
    named("prepare")->kind = named("dispose")->kind = CCRH_FRAME;
    for (struct ccrh_span rest = ccrh_span_of("push|pushm|pop|popm"); rest.start;)
      entry("", ccrh_span_cut(&rest, '|'), "", NULL)->kind = CCRH_STACK_MACRO;
    for (int condition = 0; condition < CONDITIONS; condition++)
      add_conditional_names(condition);
    add_float_comparisons();
    add_sized_names();
  }
  *count = instruction_count;
  return instructions;
}

const struct ccrh_instruction *ccrh_find_instruction(struct ccrh_span name)
{
  char lower[CCRH_MNEMONIC_SIZE] = "";
  size_t count;
  ccrh_all_instructions(&count);
  if (name.length >= sizeof lower)
    return NULL;
  for (size_t i = 0; i < name.length; i++)
    lower[i] = ccrh_lower(name.start[i]);
  return *slot_of(lower);
}

bool ccrh_cpu_has(enum ccrh_cpu_id cpu, const struct ccrh_variant *variant)
{
  const struct ccrh_cpu *core = &ccrh_cpus[cpu];
  unsigned features = (core->fpu != CCRH_NO_FPU ? CCRH_NEEDS_FPU : 0) |
                      (core->fpu == CCRH_DOUBLE_FPU ? CCRH_NEEDS_DOUBLE : 0) |
                      (core->is_g4 || cpu == CCRH_ANY_CPU ? CCRH_NEEDS_G4 : 0) |
                      (cpu == CCRH_G4MH || cpu == CCRH_ANY_CPU ? CCRH_NEEDS_FXU : 0);
  return !(variant->features & ~features);
}

void ccrh_encode(const struct ccrh_variant *variant, const uint32_t *numbers, const unsigned *bases,
                 uint16_t *halfwords)
{
  enum { BITS = 16, PLACES = BITS + 1 };
  uint32_t number_bits[CCRH_MOST_FIELDS] = {0}, base_bits[CCRH_MOST_FIELDS] = {0};
  for (size_t i = 0; variant->letters[i]; i++) {
    number_bits[i] = numbers[i] / ccrh_find_field(variant->letters[i])->multiple;
    base_bits[i] = bases[i];
  }
  for (size_t half = variant->size / 2; half-- > 0;) {
    halfwords[half] = 0;
    for (unsigned bit = 0; bit < BITS; bit++) {
      char mark = variant->encoding[half * PLACES + BITS - 1 - bit];
      uint32_t fixed = mark == '1';
      uint32_t *source = mark >= 'a'   ? &number_bits[mark - 'a']
                         : mark >= 'A' ? &base_bits[mark - 'A']
                                       : &fixed;
      halfwords[half] |= (uint16_t)((*source & 1) << bit);
      *source >>= 1;
    }
  }
}

int ccrh_find_condition(struct ccrh_span name)
{
  for (int i = 0; i < CONDITIONS; i++)
    if (ccrh_find_choice(name, conditions[i]) >= 0)
      return i;
  return -1;
}

const struct ccrh_instruction *ccrh_branch_on(int condition)
{
  size_t count;
  ccrh_all_instructions(&count);
  return branches[condition];
}
