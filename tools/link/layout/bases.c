/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/layout/bases.h"

#include <string.h>

const struct base_names base_symbols[CCRH_BASES] = {[CCRH_BASE_GP] = {"__gp_data", "__gp"},
                                                    [CCRH_BASE_EP] = {"__ep_data", "__ep"},
                                                    [CCRH_BASE_PC] = {"__pc_data", NULL}};

struct reach reach_of(unsigned bits)
{
  return (struct reach){bits <= 8 ? 0 : -(1 << (bits - 1)), 1U << bits};
}

bool is_in_reach(struct reach reach, uint32_t base, uint32_t address, uint64_t size)
{
  return (uint32_t)(address - base - (uint32_t)reach.lowest) + size <= reach.size;
}

bool has_limited_reach(const struct section *section)
{
  return section->may_have_bytes && section->parts.attribute && section->parts.attribute->bits < 32;
}

const struct ccrh_attribute *base_attribute(const struct section *section)
{
  const char *ending = strrchr(section->name, '.');
  const struct ccrh_attribute *attribute =
      !section->declared && ending && strcmp(ending, ccrh_plain_tdata.section) == 0
          ? &ccrh_plain_tdata
          : section->parts.attribute;
  return attribute && section->may_have_bytes && !section->is_made_by_link &&
                 attribute->kind != CCRH_TEXT && attribute->base != CCRH_BASE_R0
             ? attribute
             : NULL;
}
