/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The registers and a few words of the frame, and what the instructions that do not jump make of
   them. */
#ifndef CCRH_GRAPH_MACHINE_STATE_H
#define CCRH_GRAPH_MACHINE_STATE_H

#include "graph/values.h"
#include "isa/decoder.h"

#include <string.h>

/* After the general registers come the three that hold where eiret, feret and ctret go. */
enum { STATE_EIPC = 32, STATE_FEPC, STATE_CTPC, STATE_REGISTERS, MOST_FRAME_WORDS = 24 };

struct frame_word {
  uint32_t offset;
  struct value value;
};

struct machine_state {
  struct value registers[STATE_REGISTERS]; /* sp is always a VALUE_STACK */
  bool has_exact_sp;                       /* else sp is only as low as is known */
  int32_t shared_from;                     /* pointers to the frame from there up may be anywhere */
  uint8_t compared;                        /* the flags tell of this register, unless it is r0 */
  bool is_carry_inverted;
  uint32_t compared_with;
  unsigned word_count;
  struct frame_word words[MOST_FRAME_WORDS];
};

enum stack_event { STACK_AS_EXPECTED, STACK_IS_NEW, STACK_GREW_BY_UNKNOWN };

void enter_function(struct machine_state *state);

/* Leaves out the words that are not in use. */
static inline void copy_state(struct machine_state *to, const struct machine_state *from)
{
  memcpy(to, from, offsetof(struct machine_state, words) + from->word_count * sizeof *from->words);
}

/* The position in the state of a system register, or 0. */
unsigned state_position(uint32_t system_register);

/* Does all that INSTRUCTION does to registers and memory, except for a return address. */
enum stack_event execute(struct machine_state *state, const struct ccrh_decoded *instruction,
                         struct value_pool *pool, struct area *area);

/* Assembly need not keep to any convention, so less is left after a call that it makes. */
void return_from_call(struct machine_state *state, const struct value_pool *pool,
                      bool keeps_convention);

/* Narrows STATE to one outcome of a branch. False if that cannot happen. */
bool assume_branch(struct machine_state *state, unsigned condition, bool is_taken);

/* Makes KNOWN cover OTHER too, and says whether it changed. */
bool merge_states(struct value_pool *pool, struct machine_state *known,
                  const struct machine_state *other);

#endif
