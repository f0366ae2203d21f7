/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Relocations by name. GNU's tools have two sets: the RH850 ABI's, and an older one for -mgcc-abi.
   Their numbers do not overlap. */
#ifndef CCRH_ISA_RELOCATIONS_H
#define CCRH_ISA_RELOCATIONS_H

#include <stdbool.h>
#include <stdint.h>

/* The RH850 ABI's, with the names and numbers of binutils' include/elf/v850.h. */
enum rh850_relocation {
  R_V800_NONE = 0x00,
  R_V810_NONE = 0x30,
  R_V810_BYTE = 0x31,
  R_V810_HWORD = 0x32,
  R_V810_WORD = 0x33,
  R_V810_WLO = 0x34,
  R_V810_WHI = 0x35,
  R_V810_WHI1 = 0x36,
  R_V810_GPHWORD = 0x38,
  R_V810_GPWORD = 0x39,
  R_V810_GPWLO = 0x3a,
  R_V810_GPWHI = 0x3b,
  R_V810_GPWHI1 = 0x3c,
  R_V850_HWLO = 0x3d,
  R_V850_EP7BIT = 0x3f,
  R_V850_EPHBYTE = 0x40,
  R_V850_EPWBYTE = 0x41,
  R_V850_REGHWLO = 0x42,
  R_V850_GPHWLO = 0x44,
  R_V850_PCR22 = 0x46,
  R_V850_BLO = 0x47,
  R_V850_EP4BIT = 0x48,
  R_V850_EP5BIT = 0x49,
  R_V850_REGBLO = 0x4a,
  R_V850_GPBLO = 0x4b,
  R_V810_WLO_1 = 0x4c,
  R_V810_GPWLO_1 = 0x4d,
  R_V850_BLO_1 = 0x4e,
  R_V850_HWLO_1 = 0x4f,
  R_V850_GPBLO_1 = 0x51,
  R_V850_GPHWLO_1 = 0x52,
  R_V850_EPBLO = 0x54,
  R_V850_EPHWLO = 0x55,
  R_V850_EPWLO_N = 0x57,
  R_V850_PC32 = 0x58,
  R_V850_W23BIT = 0x59,
  R_V850_GPW23BIT = 0x5a,
  R_V850_EPW23BIT = 0x5b,
  R_V850_B23BIT = 0x5c,
  R_V850_GPB23BIT = 0x5d,
  R_V850_EPB23BIT = 0x5e,
  R_V850_PC16U = 0x5f,
  R_V850_PC17 = 0x60,
  R_V850_DW8 = 0x61,
  R_V850_GPDW8 = 0x62,
  R_V850_EPDW8 = 0x63,
  R_V850_PC9 = 0x64,
  R_V810_REGHWORD = 0x66,
  R_V810_REGWORD = 0x67,
  R_V810_REGWLO = 0x68,
  R_V810_REGWHI = 0x69,
  R_V810_REGWHI1 = 0x6a,
  R_V850_REGW23BIT = 0x6b,
  R_V850_REGB23BIT = 0x6c,
  R_V850_REGDW8 = 0x6d,
  R_V810_EPHWORD = 0x6f,
  R_V810_EPWORD = 0x70,
  R_V850_WLO23 = 0x71,
  R_V850_WORD_E = 0x72,
  R_V850_REGWORD_E = 0x73,
  R_V850_WORD = 0x74,
  R_V850_GPWORD = 0x75,
  R_V850_REGWORD = 0x76,
  R_V850_EPWORD = 0x77
};

/* What code that writes a .reloc directive can ask for. */
enum ccrh_relocation {
  CCRH_RELOCATE_NOTHING,   /* only makes the link see a reference to the symbol */
  CCRH_RELOCATE_BYTE,      /* adds the value to one byte */
  CCRH_RELOCATE_LOW_HALF,  /* the low 16 bits of the value, with no bit moved */
  CCRH_RELOCATE_EVEN_HALF, /* the same, but an odd value is an error */
  CCRH_RELOCATE_HIGH_HALF, /* the high 16 bits, with no carry from the low ones */
  CCRH_RELOCATE_FROM_PC,   /* the 32-bit distance from the field to the value */
  CCRH_RELOCATE_BRANCH_9,  /* the distance in a 2-byte branch */
  CCRH_RELOCATIONS
};

/* The name that GNU as takes in a .reloc directive. */
const char *ccrh_relocation_name(enum ccrh_relocation relocation, bool gcc_abi);

/* Whether an ELF relocation of TYPE is that of a branch or a call. The 32-bit distances do not
   count, since they also compute addresses. */
bool ccrh_is_branch_relocation(uint32_t type);

#endif
