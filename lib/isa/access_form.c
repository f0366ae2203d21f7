/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "isa/access_form.h"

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

enum ccrh_form_id ccrh_direct_form(const struct ccrh_attribute *attribute,
                                   struct ccrh_access access, unsigned alignment)
{
  if (!ccrh_can_encode(access, alignment))
    return CCRH_FORMS;
  if (attribute->bits <= 8 && !ccrh_is_bit_operation(access) && alignment >= access.size) {
    enum ccrh_form_id form = two_byte_form(access);
    if (ccrh_forms[form].highest + access.size >= 1U << attribute->bits)
      return form;
  }
  if (attribute->bits <= 16)
    return access.size == 1 ? CCRH_FORM_16 : CCRH_FORM_16_EVEN;
  if (attribute->bits <= 23 && !ccrh_is_bit_operation(access))
    return access.size == 1 ? CCRH_FORM_23 : CCRH_FORM_23_EVEN;
  return CCRH_FORMS;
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
  const char *name = names[access.operation][access.size / 2];
  return ccrh_is_bit_operation(access) || ccrh_form_length(form) == 2 ? name : name + 1;
}
