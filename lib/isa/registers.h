/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The RH850's registers, by number and by name. */
#ifndef CCRH_ISA_REGISTERS_H
#define CCRH_ISA_REGISTERS_H

#include "base/text.h"

enum {
  CCRH_FIRST_ARGUMENT = 6,
  CCRH_FIRST_CALLEE_SAVED = 20,
  CCRH_SP = 3,
  CCRH_GP = 4,
  CCRH_EP = 30,
  CCRH_LP = 31
};

/* A bit for each register that a call may change under CC-RH's rules: r1, r2 and r5 to r19. */
#define CCRH_CALLER_SAVED 0x000fffe6U

/* A system register is selID * CCRH_SYSTEM_GROUP + regID. */
enum {
  CCRH_EIPC = 0,
  CCRH_EIPSW = 1,
  CCRH_FEPC = 2,
  CCRH_FEPSW = 3,
  CCRH_FPSR = 6,
  CCRH_FPEPC = 7,
  CCRH_EIIC = 13,
  CCRH_FEIC = 14,
  CCRH_CTPC = 16,
  CCRH_CTPSW = 17,
  CCRH_SYSTEM_GROUP = 32,
  CCRH_EBASE = CCRH_SYSTEM_GROUP + 3,
  CCRH_INTBP = CCRH_SYSTEM_GROUP + 4,
  CCRH_FXU_GROUP = 10,
  CCRH_FXSR = CCRH_FXU_GROUP * CCRH_SYSTEM_GROUP + 6,
  CCRH_FXXC = CCRH_FXU_GROUP * CCRH_SYSTEM_GROUP + 12,
  CCRH_FXXP = CCRH_FXU_GROUP * CCRH_SYSTEM_GROUP + 13
};

/* These take any letter case, and return -1 for an unknown name. */
int ccrh_find_register(struct ccrh_span name);
int ccrh_find_vector_register(struct ccrh_span name);
int ccrh_find_mpu_entry(struct ccrh_span name);
int ccrh_find_system_register(struct ccrh_span name);

#endif
