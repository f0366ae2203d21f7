/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/access_form.h"

const struct ccrh_form ccrh_forms[CCRH_FORMS] = {
    [CCRH_FORM_SLD_BU] = {"4b", 0, 15, 1, 0},
    [CCRH_FORM_SLD_HU] = {"5h", 0, 30, 2, 1},
    [CCRH_FORM_SLD_B] = {"7b", 0, 127, 1, 0},
    [CCRH_FORM_SLD_H] = {"8h", 0, 254, 2, 1},
    [CCRH_FORM_SLD_W] = {"8w", 0, 252, 4, 1},
    [CCRH_FORM_16] = {"16", -0x8000, 0x7fff, 1, 0},
    [CCRH_FORM_16_EVEN] = {"16h", -0x8000, 0x7ffe, 2, 0},
    [CCRH_FORM_23] = {"23", -0x400000, 0x3fffff, 1, 0},
    [CCRH_FORM_23_EVEN] = {"23h", -0x400000, 0x3ffffe, 2, 0},
    [CCRH_FORM_32] = {"32", INT32_MIN, INT32_MAX, 1, 0},
    [CCRH_FORM_16_UNSIGNED] = {"16u", 0, 0xffff, 1, 0},
};

bool ccrh_is_bit_operation(struct ccrh_access access)
{
  return access.operation >= CCRH_SET_BIT;
}

bool ccrh_can_encode(struct ccrh_access access, unsigned alignment)
{
  return access.size == 1 || alignment >= 2;
}

static enum ccrh_form_id two_byte_form(struct ccrh_access access)
{
  bool is_unsigned = access.operation == CCRH_LOAD_UNSIGNED;
  if (access.size == 1)
    return is_unsigned ? CCRH_FORM_SLD_BU : CCRH_FORM_SLD_B;
  if (access.size == 2)
    return is_unsigned ? CCRH_FORM_SLD_HU : CCRH_FORM_SLD_H;
  return CCRH_FORM_SLD_W;
}

enum ccrh_form_id ccrh_shortest_form(unsigned bits, struct ccrh_access access, unsigned alignment)
{
  if (!ccrh_can_encode(access, alignment))
    return CCRH_FORMS;
  if (bits <= 8 && !ccrh_is_bit_operation(access) && alignment >= access.size) {
    enum ccrh_form_id form = two_byte_form(access);
    if (ccrh_forms[form].highest + access.size >= 1U << bits)
      return form;
  }
  if (bits <= 16)
    return access.size == 1 ? CCRH_FORM_16 : CCRH_FORM_16_EVEN;
  if (bits <= 23 && !ccrh_is_bit_operation(access))
    return access.size == 1 ? CCRH_FORM_23 : CCRH_FORM_23_EVEN;
  return CCRH_FORMS;
}

bool ccrh_can_use_lo(struct ccrh_access access)
{
  return access.size > 1 || access.operation == CCRH_LOAD_UNSIGNED;
}

unsigned ccrh_form_length(enum ccrh_form_id form)
{
  if (form <= CCRH_FORM_SLD_W)
    return 2;
  return form == CCRH_FORM_23 || form == CCRH_FORM_23_EVEN ? 6 : 4;
}

const char *ccrh_mnemonic(struct ccrh_access access, enum ccrh_form_id form)
{
  static const char *const names[][3] = {[CCRH_LOAD] = {"sld.b", "sld.h", "sld.w"},
                                         [CCRH_LOAD_UNSIGNED] = {"sld.bu", "sld.hu", "sld.w"},
                                         [CCRH_STORE] = {"sst.b", "sst.h", "sst.w"},
                                         [CCRH_SET_BIT] = {"set1"},
                                         [CCRH_CLEAR_BIT] = {"clr1"},
                                         [CCRH_FLIP_BIT] = {"not1"}};
  /* Without its "s", the name of a two-byte instruction is that of the longer ones. */
  const char *name = names[access.operation][access.size / 2];
  return ccrh_is_bit_operation(access) || ccrh_form_length(form) == 2 ? name : name + 1;
}
