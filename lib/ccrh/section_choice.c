/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/section_choice.h"

static unsigned core_or_default(const struct ccrh_options *options, unsigned core)
{
  return options->multi_level && core == CCRH_NO_CORE ? CCRH_COMMON_CORE : core;
}

struct ccrh_section ccrh_place(const struct ccrh_options *options, struct ccrh_object object,
                               struct ccrh_setting setting, unsigned core)
{
  bool bss = object.kind == CCRH_DATA && !object.initialised;
  unsigned group = object.kind == CCRH_CONST ? CCRH_STUFF_CONST
                   : bss                     ? CCRH_STUFF_BSS
                                             : CCRH_STUFF_DATA;
  return (struct ccrh_section){
      .user = setting.user,
      .attribute = setting.attribute ? setting.attribute : options->defaults[object.kind],
      .bss = bss,
      .stuffed = (options->stuff & group) && object.alignment <= 2 ? object.alignment : 0,
      .core = core_or_default(options, core)};
}

struct ccrh_section ccrh_place_image(const struct ccrh_options *options)
{
  return (struct ccrh_section){
      .attribute = ccrh_find_attribute(ccrh_span_of(options->pirod ? "pcconst32" : "const")),
      .core = core_or_default(options, CCRH_NO_CORE)};
}
