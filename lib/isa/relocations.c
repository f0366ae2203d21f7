/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/relocations.h"

/* Under -mgcc-abi. */
enum { R_V850_9_PCREL = 1, R_V850_22_PCREL = 2, R_V850_16_PCREL = 30, R_V850_17_PCREL = 31 };

const char *ccrh_relocation_name(enum ccrh_relocation relocation, bool gcc_abi)
{
  static const struct {
    const char *rh850_abi, *gcc_abi;
  } names[CCRH_RELOCATIONS] = {[CCRH_RELOCATE_NOTHING] = {"BFD_RELOC_NONE", "BFD_RELOC_NONE"},
                               [CCRH_RELOCATE_BYTE] = {"BFD_RELOC_8", "BFD_RELOC_8"},
                               [CCRH_RELOCATE_LOW_HALF] = {"R_V810_WLO", "R_V850_LO16"},
                               [CCRH_RELOCATE_EVEN_HALF] = {"R_V810_WLO_1", "R_V850_LO16_S1"},
                               [CCRH_RELOCATE_HIGH_HALF] = {"R_V810_WHI", "R_V850_HI16"},
                               [CCRH_RELOCATE_FROM_PC] = {"R_V850_PC32", "R_V850_32_PCREL"},
                               [CCRH_RELOCATE_BRANCH_9] = {"R_V850_PC9", "R_V850_9_PCREL"}};
  return gcc_abi ? names[relocation].gcc_abi : names[relocation].rh850_abi;
}

bool ccrh_is_branch_relocation(uint32_t type)
{
  switch (type) {
  case R_V850_9_PCREL:
  case R_V850_16_PCREL:
  case R_V850_17_PCREL:
  case R_V850_22_PCREL:
  case R_V850_PC9:
  case R_V850_PC16U:
  case R_V850_PC17:
  case R_V850_PCR22:
    return true;
  default:
    return false;
  }
}
