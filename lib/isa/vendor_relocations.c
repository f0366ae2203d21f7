/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/vendor_relocations.h"

#include "base/text.h"

/* clang-format off */
static const struct vendor_field
  word       = {0, 4, 0xffffffff,     0,       0,       CCRH_FORM_32,      {{R_V810_WORD, 0}}},
  even_word  = {0, 4, 0xffffffff,     0,       0,       CCRH_FORM_32,      {{R_V810_WLO_1, 0}, {R_V810_WHI, 2}}},
  half       = {0, 2, 0xffff,         0,       0,       CCRH_FORM_16,      {{R_V810_WLO, 0}}},
  even_half  = {0, 2, 0xfffe,         0,       0,       CCRH_FORM_16_EVEN, {{R_V810_WLO_1, 0}}},
  high       = {0, 2, 0xffff,         0,       0,       CCRH_FORM_32,      {{R_V810_WHI, 0}}},
  high_carry = {0, 2, 0xffff,         0,       0,       CCRH_FORM_32,      {{R_V810_WHI1, 0}}},
  ld_st_wide = {2, 4, 0xfffe0000,     0x007a0, 0x00720, CCRH_FORM_16_EVEN, {{R_V810_WLO_1, 2}}},
  ld_bu      = {1, 4, 0xfffe0020,     0x107c0, 0x10780, CCRH_FORM_16,      {{R_V850_BLO, 0}}},
  far_byte   = {2, 6, 0xffff07f00000, 0x0ffc0, 0x00780, CCRH_FORM_23,      {{R_V850_WLO23, 2}}},
  far_wide   = {2, 6, 0xffff07f00000, 0x0ffc0, 0x00780, CCRH_FORM_23_EVEN, {{R_V850_WLO23, 2}}},
  sld_bu     = {0, 2, 0x0f,           0x007f0, 0x00060, CCRH_FORM_SLD_BU,  {{R_V810_BYTE, 0}}},
  sld_hu     = {0, 2, 0x0f,           0x007f0, 0x00070, CCRH_FORM_SLD_HU,  {{R_V810_BYTE, 0}}},
  sld_b      = {0, 2, 0x7f,           0x00700, 0x00300, CCRH_FORM_SLD_B,   {{R_V810_BYTE, 0}}},
  sld_h      = {0, 2, 0x7f,           0x00700, 0x00400, CCRH_FORM_SLD_H,   {{R_V810_BYTE, 0}}},
  sld_w      = {0, 2, 0x7e,           0x00780, 0x00500, CCRH_FORM_SLD_W,   {{R_V810_BYTE, 0}}},
  branch_9   = {0, 2, 0xf870,         0x00780, 0x00580, CCRH_FORM_32,      {{R_V850_PC9, 0}}},
  jump_22    = {1, 4, 0xfffe003f,     0x107c0, 0x00780, CCRH_FORM_32,      {{R_V850_PCR22, 0}}},
  /* ld would take an odd distance. The first step refuses that, and the second overwrites it. */
  jump_32    = {2, 6, 0xffffffff0000, 0x0ffe0, 0x002e0, CCRH_FORM_32,      {{R_V810_WLO_1, 2}, {R_V850_PC32, 2}}},
  /* These have no steps, and are left to fill_branch. */
  branch_17  = {1, 4, 0xfffe0010,     0x1ffe0, 0x107e0, CCRH_FORM_32,      {{0}}},
  loop       = {2, 4, 0xfffe0000,     0x1ffe0, 0x106e0, CCRH_FORM_32,      {{0}}},
  loop_start = {0, 4, 0xfffe0000,     0x1ffe0, 0x106e0, CCRH_FORM_32,      {{0}}};

/* A low half of an offset from ep has no high half to go with it, so it must be the whole. */
static const struct vendor_relocation relocations[] = {
  {R_V810_WORD,      FROM_ZERO,        false, {&word}},
  {R_V850_WORD,      FROM_ZERO,        false, {&word}},
  {R_V850_WORD_E,    FROM_ZERO,        false, {&even_word}},
  {R_V810_WHI,       FROM_ZERO,        false, {&high}},
  {R_V810_WHI1,      FROM_ZERO,        false, {&high_carry}},
  {R_V810_WLO,       FROM_ZERO,        false, {&half}},
  {R_V850_HWLO,      FROM_ZERO,        false, {&even_half}},
  {R_V850_BLO,       FROM_ZERO,        false, {&ld_bu}},
  {R_V810_HWORD,     FROM_ZERO,        true,  {&ld_st_wide, &half}},
  {R_V810_WLO_1,     FROM_ZERO,        true,  {&ld_st_wide, &half}},
  {R_V850_HWLO_1,    FROM_ZERO,        true,  {&even_half}},
  {R_V850_BLO_1,     FROM_ZERO,        true,  {&ld_bu}},
  {R_V850_B23BIT,    FROM_ZERO,        true,  {&far_byte}},
  {R_V850_W23BIT,    FROM_ZERO,        true,  {&far_wide}},
  {R_V850_DW8,       FROM_ZERO,        true,  {&far_wide}},

  {R_V810_GPWORD,    FROM_GP,          false, {&word}},
  {R_V850_GPWORD,    FROM_GP,          false, {&word}},
  {R_V810_GPWHI,     FROM_GP,          false, {&high}},
  {R_V810_GPWHI1,    FROM_GP,          false, {&high_carry}},
  {R_V810_GPWLO,     FROM_GP,          false, {&half}},
  {R_V850_GPHWLO,    FROM_GP,          false, {&even_half}},
  {R_V850_GPBLO,     FROM_GP,          false, {&ld_bu}},
  {R_V810_GPHWORD,   FROM_GP,          true,  {&ld_st_wide, &half}},
  {R_V810_GPWLO_1,   FROM_GP,          true,  {&ld_st_wide, &half}},
  {R_V850_GPHWLO_1,  FROM_GP,          true,  {&even_half}},
  {R_V850_GPBLO_1,   FROM_GP,          true,  {&ld_bu}},
  {R_V850_GPB23BIT,  FROM_GP,          true,  {&far_byte}},
  {R_V850_GPW23BIT,  FROM_GP,          true,  {&far_wide}},
  {R_V850_GPDW8,     FROM_GP,          true,  {&far_wide}},

  {R_V810_EPWORD,    FROM_EP,          false, {&word}},
  {R_V850_EPWORD,    FROM_EP,          false, {&word}},
  {R_V810_EPHWORD,   FROM_EP,          true,  {&ld_st_wide, &half}},
  {R_V850_EPWLO_N,   FROM_EP,          true,  {&ld_st_wide, &half}},
  {R_V850_EPHWLO,    FROM_EP,          true,  {&even_half}},
  {R_V850_EPBLO,     FROM_EP,          true,  {&ld_bu}},
  {R_V850_EPB23BIT,  FROM_EP,          true,  {&far_byte}},
  {R_V850_EPW23BIT,  FROM_EP,          true,  {&far_wide}},
  {R_V850_EPDW8,     FROM_EP,          true,  {&far_wide}},
  {R_V850_EP4BIT,    FROM_EP,          true,  {&sld_bu}},
  {R_V850_EP5BIT,    FROM_EP,          true,  {&sld_hu}},
  {R_V850_EP7BIT,    FROM_EP,          true,  {&sld_b}},
  {R_V850_EPHBYTE,   FROM_EP,          true,  {&sld_h}},
  {R_V850_EPWBYTE,   FROM_EP,          true,  {&sld_w}},

  {R_V810_REGWORD,   FROM_SECTION,     false, {&word}},
  {R_V850_REGWORD,   FROM_SECTION,     false, {&word}},
  {R_V850_REGWORD_E, FROM_SECTION,     false, {&even_word}},
  {R_V810_REGWHI,    FROM_SECTION,     false, {&high}},
  {R_V810_REGWHI1,   FROM_SECTION,     false, {&high_carry}},
  {R_V810_REGWLO,    FROM_SECTION,     false, {&half}},
  {R_V850_REGHWLO,   FROM_SECTION,     false, {&even_half}},
  {R_V850_REGBLO,    FROM_SECTION,     false, {&ld_bu}},
  {R_V810_REGHWORD,  FROM_SECTION,     true,  {&ld_st_wide, &half}},
  {R_V850_REGB23BIT, FROM_SECTION,     true,  {&far_byte}},
  {R_V850_REGW23BIT, FROM_SECTION,     true,  {&far_wide}},
  {R_V850_REGDW8,    FROM_SECTION,     true,  {&far_wide}},

  {R_V850_PC9,       FROM_INSTRUCTION, false, {&branch_9}},
  {R_V850_PC16U,     FROM_INSTRUCTION, false, {&loop, &loop_start}},
  {R_V850_PC17,      FROM_INSTRUCTION, false, {&branch_17}},
  {R_V850_PCR22,     FROM_INSTRUCTION, false, {&jump_22}},
  {R_V850_PC32,      FROM_INSTRUCTION, false, {&jump_32}},
};
/* clang-format on */

const struct vendor_relocation *find_vendor_relocation(uint32_t type)
{
  for (size_t i = 0; i < CCRH_COUNT(relocations); i++)
    if (relocations[i].type == type)
      return &relocations[i];
  return NULL;
}

const struct vendor_field *find_vendor_field(const struct vendor_relocation *relocation,
                                             const unsigned char *bytes, size_t size, size_t offset)
{
  for (size_t i = 0; i < CCRH_COUNT(relocation->fields) && relocation->fields[i]; i++) {
    const struct vendor_field *field = relocation->fields[i];
    size_t start = offset - field->lead;
    if (offset < field->lead || start > size || field->size > size - start ||
        (field->opcode_bits && start % 2))
      continue;
    uint64_t number = 0;
    for (unsigned j = 0; j < field->size; j++)
      number |= (uint64_t)bytes[start + j] << 8 * j;
    if ((number & field->opcode_bits) == field->opcode && !(number & field->bits))
      return field;
  }
  return NULL;
}

bool fill_branch(enum rh850_relocation type, unsigned char *instruction, int64_t distance)
{
  /* A loop only goes back, and holds the distance without its sign. */
  bool is_loop = type == R_V850_PC16U;
  if (distance % 2 || distance < (is_loop ? -0xfffe : -0x10000) ||
      distance > (is_loop ? 0 : 0xfffe))
    return false;
  uint32_t bits = (uint32_t)(is_loop ? -distance : distance);
  instruction[0] |= bits >> 12 & 0x10;
  instruction[2] |= bits & 0xfe;
  instruction[3] |= bits >> 8 & 0xff;
  return true;
}
