/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words of the frame are kept for the addresses of functions, which GCC holds there between
   calls. Once a pointer into the frame has got away, any call or store may change the words from
   there up. Those below are safe, and that is where GCC spills registers. */
#include "graph/machine_state.h"

#include "isa/instructions.h"
#include "isa/registers.h"

enum { ARGUMENT_REGISTERS = 4, MOST_NULLS = 3, IF_CARRY = 1, IF_ZERO = 2, IF_NOT_HIGHER = 3 };

static const struct value unknown;

void enter_function(struct machine_state *state)
{
  *state = (struct machine_state){.has_exact_sp = true, .shared_from = INT32_MAX};
  for (unsigned number = 1; number <= CCRH_LP; number++)
    state->registers[number] = (struct value){.kind = VALUE_ENTRY, .number = number};
  state->registers[0] = constant_value(0);
  state->registers[CCRH_SP] = (struct value){.kind = VALUE_STACK};
}

unsigned state_position(uint32_t system_register)
{
  return system_register == CCRH_EIPC   ? STATE_EIPC
         : system_register == CCRH_FEPC ? STATE_FEPC
         : system_register == CCRH_CTPC ? STATE_CTPC
                                        : 0;
}

static bool is_return_address(struct value value)
{
  return value.kind == VALUE_ENTRY && value.number == CCRH_LP;
}

static void drop_word(struct machine_state *state, unsigned index)
{
  state->words[index] = state->words[--state->word_count];
}

static void drop_variables(struct machine_state *state, int32_t lowest)
{
  for (unsigned i = state->word_count; i--;)
    if ((int32_t)state->words[i].offset + 4 > lowest && !is_return_address(state->words[i].value))
      drop_word(state, i);
}

static void share(struct machine_state *state, struct value value)
{
  if (!is_from_sp(value) || (int32_t)value.number >= state->shared_from)
    return;
  state->shared_from = (int32_t)value.number;
  drop_variables(state, state->shared_from);
}

static bool is_in_frame(const struct machine_state *state, struct value address)
{
  return address.kind == VALUE_STACK && address.base == state->registers[CCRH_SP].base;
}

static struct value read_frame(const struct machine_state *state, uint32_t offset)
{
  for (unsigned i = 0; i < state->word_count; i++)
    if (state->words[i].offset == offset)
      return state->words[i].value;
  return unknown;
}

static bool is_worth_a_word(const struct value_pool *pool, struct value value)
{
  if (value.kind == VALUE_CONSTANT) {
    const struct area *area = area_at(pool->areas, NULL, value.number);
    return value.number && area && area->is_constant;
  }
  return value.kind == VALUE_CHOICE || value.kind == VALUE_ELEMENT || is_return_address(value);
}

static void write_memory(struct machine_state *state, const struct value_pool *pool,
                         struct value address, unsigned width, struct value value)
{
  share(state, value);
  if (!is_in_frame(state, address)) {
    share(state, address);
    if (address.kind != VALUE_CONSTANT)
      drop_variables(state, state->shared_from);
    return;
  }
  for (unsigned i = state->word_count; i--;)
    if (state->words[i].offset - address.number + 3 < width + 3)
      drop_word(state, i);
  /* A null may be a weak function's address. Most are not, so they must not crowd others out. */
  bool is_own_null = same_value(value, constant_value(0)) && state->word_count < MOST_NULLS &&
                     (int32_t)address.number + 4 <= state->shared_from;
  if (width == 4 && state->word_count < MOST_FRAME_WORDS &&
      (is_own_null || is_worth_a_word(pool, value)))
    state->words[state->word_count++] = (struct frame_word){address.number, value};
}

/* A constant starts a new stack. Any other value is a task's, or one that was kept earlier; the
   depth then counts on from where it is. */
static enum stack_event set_sp(struct machine_state *state, struct value value)
{
  if (value.kind == VALUE_STACK) {
    state->registers[CCRH_SP] = value;
    return STACK_AS_EXPECTED;
  }
  state->word_count = 0;
  /* After alloca, the frame pointer brings sp back. */
  state->has_exact_sp = value.kind == VALUE_CONSTANT || (is_from_sp(value) && state->has_exact_sp);
  if (value.kind != VALUE_CONSTANT)
    return is_from_sp(value) ? STACK_GREW_BY_UNKNOWN : STACK_AS_EXPECTED;
  state->registers[CCRH_SP] = (struct value){.kind = VALUE_STACK, .base = value.number};
  return value.number ? STACK_IS_NEW : STACK_AS_EXPECTED;
}

static void set_register(struct machine_state *state, unsigned number, struct value value)
{
  if (!number)
    return;
  if (number == CCRH_SP) {
    set_sp(state, value);
    return;
  }
  state->registers[number] = value;
  if (state->compared == number)
    state->compared = 0;
}

static void push(struct machine_state *state, const struct value_pool *pool,
                 const struct ccrh_decoded *instruction)
{
  struct value *sp = &state->registers[CCRH_SP];
  for (uint32_t rest = instruction->list; rest; rest &= rest - 1) {
    struct value value = state->registers[__builtin_ctz(rest)];
    sp->number -= 4;
    write_memory(state, pool, *sp, 4, value);
  }
  sp->number -= instruction->number;
  set_register(state, instruction->result, *sp);
}

static void pop(struct machine_state *state, const struct ccrh_decoded *instruction)
{
  struct value *sp = &state->registers[CCRH_SP];
  sp->number += instruction->number;
  for (uint32_t rest = instruction->list; rest; sp->number += 4) {
    unsigned number = CCRH_LP - (unsigned)__builtin_clz(rest);
    rest ^= 1U << number;
    if (number != CCRH_SP)
      set_register(state, number, read_frame(state, sp->number));
  }
}

static void load(struct machine_state *state, const struct ccrh_decoded *instruction,
                 const struct value_pool *pool, struct area *area, struct value address)
{
  if (instruction->width == 8) {
    for (unsigned i = 0; i < 2; i++)
      set_register(state, (instruction->result & ~1U) + i,
                   is_in_frame(state, address) ? read_frame(state, address.number + 4 * i)
                                               : unknown);
  } else if (is_in_frame(state, address)) {
    set_register(state, instruction->result,
                 instruction->width == 4 ? read_frame(state, address.number) : unknown);
  } else {
    set_register(
        state, instruction->result,
        loaded_value(pool->areas, area, address, instruction->width, instruction->is_signed));
  }
}

static void store(struct machine_state *state, const struct ccrh_decoded *instruction,
                  const struct value_pool *pool, struct value address)
{
  if (instruction->width != 8) {
    write_memory(state, pool, address, instruction->width, state->registers[instruction->second]);
    return;
  }
  for (unsigned i = 0; i < 2; i++)
    write_memory(state, pool, sum_of(address, constant_value(4 * i)), 4,
                 state->registers[(instruction->second & ~1U) + i]);
}

static struct value extended(struct value value, unsigned width)
{
  unsigned bits = 32 - 8 * width;
  return shifted_right(product_of(value, 1U << bits), bits, true);
}

static struct value arithmetic(const struct ccrh_decoded *instruction, struct value_pool *pool,
                               struct value first, struct value operand)
{
  bool is_fixed = operand.kind == VALUE_CONSTANT, is_first_fixed = first.kind == VALUE_CONSTANT;
  switch (instruction->operation) {
  case CCRH_OP_ADD:
    return instruction->second && instruction->first == instruction->second
               ? product_of(first, 2)
               : sum_of(first, operand);
  case CCRH_OP_SUBTRACT:
    return is_fixed ? sum_of(first, constant_value(-operand.number)) : unknown;
  case CCRH_OP_MULTIPLY:
    if (instruction->width && is_first_fixed)
      first = extended(first, instruction->width);
    return is_fixed         ? product_of(first, operand.number)
           : is_first_fixed ? product_of(operand, first.number)
                            : unknown;
  case CCRH_OP_AND:
    return is_fixed         ? masked_value(first, operand.number)
           : is_first_fixed ? masked_value(operand, first.number)
                            : unknown;
  case CCRH_OP_OR:
    return is_fixed && is_first_fixed ? constant_value(first.number | operand.number) : unknown;
  case CCRH_OP_SHIFT_LEFT:
    return is_fixed ? product_of(first, 1U << operand.number % 32) : unknown;
  case CCRH_OP_SHIFT_RIGHT:
    return shifted_right(first, operand.number, instruction->is_signed);
  case CCRH_OP_EXTEND:
    return extended(first, instruction->width);
  default:
    return merge_values(pool, first, operand);
  }
}

static void note_comparison(struct machine_state *state, const struct ccrh_decoded *instruction,
                            struct value operand)
{
  /* Adding -N into r0 compares with N, but carries where cmp would not borrow. */
  bool is_addition = instruction->operation == CCRH_OP_ADD;
  if (operand.kind != VALUE_CONSTANT || (is_addition && !operand.number))
    return;
  state->compared = instruction->first;
  state->compared_with = is_addition ? -operand.number : operand.number;
  state->is_carry_inverted = is_addition;
}

static enum stack_event compute(struct machine_state *state, const struct ccrh_decoded *instruction,
                                struct value_pool *pool, struct value first, struct value operand)
{
  if (!instruction->result) {
    if (instruction->operation == CCRH_OP_ADD && !instruction->keeps_flags)
      note_comparison(state, instruction, operand);
    return STACK_AS_EXPECTED;
  }
  struct value result = arithmetic(instruction, pool, first, operand);
  if (!is_from_sp(result) && (is_from_sp(first) || is_from_sp(operand)))
    result = somewhere_near(is_from_sp(first) ? first : operand);
  if (instruction->result == CCRH_SP)
    return set_sp(state, result);
  set_register(state, instruction->result, result);
  return STACK_AS_EXPECTED;
}

static __attribute__((noinline)) enum stack_event
execute_any(struct machine_state *state, const struct ccrh_decoded *instruction,
            struct value_pool *pool, struct area *area)
{
  enum stack_event event = STACK_AS_EXPECTED;
  struct value first = state->registers[instruction->first];
  struct value number = constant_value(instruction->number);
  struct value operand = instruction->second ? state->registers[instruction->second] : number;
  if (!instruction->keeps_flags)
    state->compared = 0;
  switch (instruction->operation) {
  case CCRH_OP_ADD:
  case CCRH_OP_SUBTRACT:
  case CCRH_OP_MULTIPLY:
  case CCRH_OP_AND:
  case CCRH_OP_OR:
  case CCRH_OP_SHIFT_LEFT:
  case CCRH_OP_SHIFT_RIGHT:
  case CCRH_OP_EXTEND:
  case CCRH_OP_SELECT:
    event = compute(state, instruction, pool, first, operand);
    break;
  case CCRH_OP_COMPARE:
    note_comparison(state, instruction, operand);
    break;
  case CCRH_OP_LOAD:
    load(state, instruction, pool, area, sum_of(first, number));
    break;
  case CCRH_OP_STORE:
    store(state, instruction, pool, sum_of(first, number));
    break;
  case CCRH_OP_PUSH:
    push(state, pool, instruction);
    break;
  case CCRH_OP_POP:
    pop(state, instruction);
    break;
  case CCRH_OP_READ_SYSTEM:
    set_register(state, instruction->result, unknown);
    break;
  case CCRH_OP_WRITE_SYSTEM:
    set_register(state, state_position(instruction->number), first);
    break;
  default:
    break;
  }
  if (instruction->changed >> CCRH_SP & 1)
    event = set_sp(state, somewhere_near(state->registers[CCRH_SP]));
  for (uint32_t rest = instruction->changed; rest; rest &= rest - 1)
    set_register(state, (unsigned)__builtin_ctz(rest), unknown);
  return event;
}

/* Moves, additions of a number and jumps are most of any program, so they take a short way. */
enum stack_event execute(struct machine_state *state, const struct ccrh_decoded *instruction,
                         struct value_pool *pool, struct area *area)
{
  const struct value *first = &state->registers[instruction->first];
  unsigned result = instruction->result;
  if (instruction->operation >= CCRH_OP_BRANCH && !instruction->changed) {
    state->compared = instruction->keeps_flags ? state->compared : 0;
    return STACK_AS_EXPECTED;
  }
  bool is_linear =
      first->kind == VALUE_STACK || (first->kind == VALUE_CONSTANT && result != CCRH_SP);
  if (instruction->operation != CCRH_OP_ADD || instruction->second || !result || !is_linear)
    return execute_any(state, instruction, pool, area);
  state->registers[result] = *first;
  state->registers[result].number += instruction->number;
  if (!instruction->keeps_flags || state->compared == result)
    state->compared = 0;
  return STACK_AS_EXPECTED;
}

void return_from_call(struct machine_state *state, const struct value_pool *pool,
                      bool keeps_convention)
{
  struct value *registers = state->registers;
  for (unsigned i = 0; i < ARGUMENT_REGISTERS; i++)
    share(state, registers[CCRH_FIRST_ARGUMENT + i]);
  for (unsigned number = 1; !keeps_convention && number < CCRH_LP; number++) {
    share(state, registers[number]);
    if (registers[number].kind == VALUE_CONSTANT &&
        !code_area_at(pool->areas, NULL, registers[number].number))
      registers[number] = unknown;
  }
  /* GCC's functions keep r2, and CC-RH's code does not count on it either way. Code that keeps its
     return address in a register knows what its callee changes. */
  for (uint32_t rest = CCRH_CALLER_SAVED & ~(keeps_convention ? 1U << 2 : 0); rest;
       rest &= rest - 1)
    if (!is_return_address(registers[__builtin_ctz(rest)]))
      registers[__builtin_ctz(rest)] = unknown;
  for (unsigned number = CCRH_LP; number < STATE_REGISTERS; number++)
    state->registers[number] = unknown;
  state->compared = 0;
  drop_variables(state, state->shared_from);
}

bool assume_branch(struct machine_state *state, unsigned condition, bool is_taken)
{
  if (!state->compared || condition == CCRH_WHILE_COUNTING)
    return true;
  struct value *value = &state->registers[state->compared];
  unsigned test = condition & ~(unsigned)CCRH_OPPOSITE_CONDITION;
  bool holds = is_taken == (test == condition);
  if (state->is_carry_inverted && test == IF_NOT_HIGHER)
    return true;
  holds ^= state->is_carry_inverted && test == IF_CARRY;
  uint32_t limit = state->compared_with;
  if (value->kind == VALUE_CONSTANT)
    return test == IF_ZERO         ? (value->number == limit) == holds
           : test == IF_CARRY      ? (value->number < limit) == holds
           : test == IF_NOT_HIGHER ? (value->number <= limit) == holds
                                   : true;
  if (holds && (test == IF_CARRY || test == IF_NOT_HIGHER))
    *value = limited_value(*value, limit + (test == IF_NOT_HIGHER));
  return true;
}

static bool merge_into(struct value_pool *pool, struct value *known, struct value other)
{
  struct value merged = merge_values(pool, *known, other);
  bool has_changed = !same_value(merged, *known);
  *known = merged;
  return has_changed;
}

bool merge_states(struct value_pool *pool, struct machine_state *known,
                  const struct machine_state *other)
{
  bool has_changed = false, is_exact = other->has_exact_sp;
  for (unsigned number = 1; number < STATE_REGISTERS; number++) {
    struct value *value = &known->registers[number], incoming = other->registers[number];
    if (same_value(*value, incoming))
      continue;
    if (number == CCRH_SP) {
      is_exact = false;
      if (value->base == incoming.base && (int32_t)incoming.number < (int32_t)value->number) {
        *value = incoming;
        has_changed = true;
      }
    } else {
      has_changed |= merge_into(pool, value, incoming);
    }
  }
  for (unsigned i = known->word_count; i--;) {
    struct frame_word *word = &known->words[i];
    has_changed |= merge_into(pool, &word->value, read_frame(other, word->offset));
    if (!word->value.kind)
      drop_word(known, i);
  }
  if (known->compared &&
      (known->compared != other->compared || known->compared_with != other->compared_with ||
       known->is_carry_inverted != other->is_carry_inverted)) {
    known->compared = 0;
    has_changed = true;
  }
  has_changed |= other->shared_from < known->shared_from || (!is_exact && known->has_exact_sp);
  if (other->shared_from < known->shared_from)
    known->shared_from = other->shared_from;
  known->has_exact_sp &= is_exact;
  return has_changed;
}
