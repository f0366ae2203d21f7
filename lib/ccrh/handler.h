/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The settings of an interrupt handler, as "#pragma interrupt" gives them. */
#ifndef CCRH_HANDLER_H
#define CCRH_HANDLER_H

#include "ccrh/options.h"
#include "isa/registers.h"

#include <stdint.h>

/* enable=false, manual and true. */
enum ccrh_nesting { CCRH_NO_NESTING, CCRH_MANUAL_NESTING, CCRH_NESTING };

enum { CCRH_HANDLER_PARAMETERS = 4 };

/* All zero is a handler with no settings. */
struct ccrh_handler {
  bool fe_level, omits_callt;
  bool is_fatal;    /* FENMI or SYSERR, from which the CPU cannot return */
  bool has_bank;    /* resbank: the CPU has saved registers in a bank */
  bool lacks_fpepc; /* as a G4 does, whose FPU exceptions are all precise */
  enum ccrh_nesting nesting;
  enum ccrh_choice saves_fpu, saves_fxu; /* only CCRH_YES saves; the caller settles CCRH_UNSAID */
  unsigned parameter_count, parameters[CCRH_HANDLER_PARAMETERS]; /* system registers */
};

/* LTO objects hold this number, so no bit may change its meaning. */
uint64_t ccrh_encode_handler(const struct ccrh_handler *handler);
struct ccrh_handler ccrh_decode_handler(uint64_t code);

#endif
