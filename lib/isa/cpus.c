/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/cpus.h"

#include "base/scanner.h"

const struct ccrh_cpu ccrh_cpus[CCRH_CPUS] = {
    [CCRH_ANY_CPU] = {"", CCRH_DOUBLE_FPU, false},  [CCRH_G3M] = {"g3m", CCRH_DOUBLE_FPU, false},
    [CCRH_G3K] = {"g3k", CCRH_NO_FPU, false},       [CCRH_G3MH] = {"g3mh", CCRH_DOUBLE_FPU, false},
    [CCRH_G3KH] = {"g3kh", CCRH_SINGLE_FPU, false}, [CCRH_G4MH] = {"g4mh", CCRH_DOUBLE_FPU, true},
    [CCRH_G4KH] = {"g4kh", CCRH_DOUBLE_FPU, true},
};

enum ccrh_cpu_id ccrh_find_cpu(struct ccrh_span name)
{
  for (enum ccrh_cpu_id cpu = CCRH_G3M; cpu < CCRH_CPUS; cpu++)
    if (ccrh_word_is(name, ccrh_cpus[cpu].name))
      return cpu;
  return CCRH_ANY_CPU;
}
