/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a machine instruction does, as far as addresses, the stack and the flow of control go. */
#ifndef CCRH_ISA_DECODER_H
#define CCRH_ISA_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* OPERAND stands for the register SECOND plus NUMBER. One of the two is r0 or 0. Those before
   CCRH_OP_POP never jump, and those from CCRH_OP_BRANCH on compute nothing. */
enum ccrh_effect {
  CCRH_OP_INVALID,
  CCRH_OP_OTHER, /* only changes the registers in CHANGED */
  CCRH_OP_ADD,   /* RESULT = FIRST + OPERAND, which covers every move */
  CCRH_OP_SUBTRACT,
  CCRH_OP_MULTIPLY,
  CCRH_OP_AND,
  CCRH_OP_OR,
  CCRH_OP_SHIFT_LEFT,
  CCRH_OP_SHIFT_RIGHT,
  CCRH_OP_EXTEND, /* RESULT = the low WIDTH bytes of FIRST, with their sign */
  CCRH_OP_SELECT, /* RESULT = FIRST or OPERAND */
  CCRH_OP_COMPARE,
  CCRH_OP_LOAD,  /* RESULT = WIDTH bytes at FIRST + NUMBER */
  CCRH_OP_STORE, /* of SECOND. That is r0 where the value is no register's */
  CCRH_OP_PUSH,  /* LIST, and then NUMBER bytes more. RESULT is ep if that gets sp */
  CCRH_OP_POP,   /* NUMBER bytes, and then LIST. It jumps to FIRST unless that is r0 */
  CCRH_OP_READ_SYSTEM,
  CCRH_OP_WRITE_SYSTEM, /* the system register NUMBER = FIRST */
  CCRH_OP_BRANCH,       /* by NUMBER, on CONDITION */
  CCRH_OP_JUMP,         /* by NUMBER. RESULT gets the return address */
  CCRH_OP_JUMP_TO,      /* FIRST + NUMBER, likewise */
  CCRH_OP_SWITCH,
  CCRH_OP_CALLT,
  CCRH_OP_SYSCALL,
  CCRH_OP_RESUME, /* at the address in the system register NUMBER */
  CCRH_OP_TRAP,   /* NUMBER is its vector, from the list below */
  CCRH_OP_HALT,
  CCRH_OP_ENABLE_INTERRUPTS,
  CCRH_OP_FAULT /* rie, which is there to raise an exception */
};

enum { CCRH_TRAP0 = 1, CCRH_TRAP1 = 2, CCRH_FE_TRAP = 4 };

/* The condition of loop, which is not in the flags. */
enum { CCRH_WHILE_COUNTING = 16 };

struct ccrh_decoded {
  enum ccrh_effect operation;
  uint8_t size, result, first, second, width, condition;
  bool is_signed, keeps_flags;
  uint32_t number, list;
  uint32_t changed; /* a bit for each register that changes, other than RESULT and by a list */
};

/* An instruction that is longer than the AVAILABLE bytes is invalid. */
struct ccrh_decoded ccrh_decode(const unsigned char *bytes, size_t available);

#endif
