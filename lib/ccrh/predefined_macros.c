/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/predefined_macros.h"

#include "base/version.h"

#define QUOTED(text) #text
#define WITH_VALUE(name, value) (name "=" QUOTED(value))

size_t ccrh_list_macros(const struct ccrh_options *options, struct ccrh_compiler_state state,
                        const char *macros[CCRH_MOST_MACROS])
{
  const char *const all[] = {
      "__CCRH",
      "__CCRH__",
      "__RH850",
      "__RH850__",
      "__v850e3v5",
      "__v850e3v5__",
      "__RENESAS__",
      "_LIT",
      "__LIT",
      "__RON",
      "__reg32__",
      WITH_VALUE("__RENESAS_VERSION__", CCRH_RENESAS_VERSION),
      options->short_double ? "__DBL4" : "__DBL8",
      options->short_double ? "__DOUBLE_IS_32BITS__" : "__DOUBLE_IS_64BITS__",
      options->bit_order_left ? "__BITLEFT" : "__BITRIGHT",
      options->multi_level ? "__MULTI_LEVEL__=1" : "__MULTI_LEVEL__=0",
      state.has_signed_char ? "__CHAR_SIGNED__" : NULL,
      state.has_short_enums ? "__AUTO_ENUM" : NULL,
      state.uses_fpu && ccrh_cpus[options->cpu].fpu != CCRH_NO_FPU ? "__FPU" : NULL};
  _Static_assert(CCRH_COUNT(all) <= CCRH_MOST_MACROS, "the caller's array is too short");
  size_t count = 0;
  for (size_t i = 0; i < CCRH_COUNT(all); i++)
    if (all[i])
      macros[count++] = all[i];
  return count;
}
