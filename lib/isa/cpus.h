/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The RH850's CPU cores, as -Xcpu names them, and what each can do. */
#ifndef CCRH_ISA_CPUS_H
#define CCRH_ISA_CPUS_H

#include "base/text.h"

/* CCRH_ANY_CPU is for when none is named: the compiler's flags then decide. */
enum ccrh_cpu_id {
  CCRH_ANY_CPU,
  CCRH_G3M,
  CCRH_G3K,
  CCRH_G3MH,
  CCRH_G3KH,
  CCRH_G4MH,
  CCRH_G4KH,
  CCRH_CPUS
};

/* LTO objects hold these values. */
enum ccrh_fpu { CCRH_DOUBLE_FPU, CCRH_SINGLE_FPU, CCRH_NO_FPU };

struct ccrh_cpu {
  const char *name;
  enum ccrh_fpu fpu;
  bool is_g4;
};

extern const struct ccrh_cpu ccrh_cpus[CCRH_CPUS];

/* Takes any letter case. CCRH_ANY_CPU for an unknown name. */
enum ccrh_cpu_id ccrh_find_cpu(struct ccrh_span name);

#endif
