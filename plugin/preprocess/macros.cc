/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/macros.h"

#include "internals/hidden-macros.h"
#include "preprocess/intrinsics.h"
#include "preprocess/standard.h"
#include "support/compilation.h"
#include "base/version.h"

extern "C" {
#include "ccrh/predefined_macros.h"
}

static void define_ccrh_macros()
{
  ccrh_compiler_state state = {flag_signed_char != 0, flag_short_enums != 0, false};
#if CCRH_RH850
  state.uses_fpu = TARGET_USE_FPU;
#endif
  const char *macros[CCRH_MOST_MACROS];
  for (size_t i = 0, count = ccrh_list_macros(&ccrh_opts, state, macros); i < count; i++)
    cpp_define(parse_in, macros[i]);
}

static void replace_gcc_macros()
{
  hide_gcc_macro("__STDC__", NULL);
  hide_gcc_macro("__GNUC__", NULL);
  if (compiling_cxx())
    return;
  bool is_c90 = !flag_isoc99 || is_c90_by_default();
  hide_gcc_macro("__STDC_HOSTED__", is_c90 ? NULL : "0");
  if (is_c90)
    hide_gcc_macro("__STDC_VERSION__", "199409L");
  else
    hide_gcc_macro("__STDC_IEC_559__", "1");
}

/* builtin.h refuses what the core lacks. */
static void describe_core()
{
  if (ccrh_cpus[ccrh_opts.cpu].is_g4)
    cpp_define(parse_in, "__CCRH_PLUGIN_G4__");
  else if (ccrh_opts.cpu != CCRH_ANY_CPU)
    cpp_define(parse_in, "__CCRH_PLUGIN_G3__");
  if (ccrh_opts.cpu == CCRH_G3K)
    cpp_define(parse_in, "__CCRH_PLUGIN_G3K__");
}

static void define_macros()
{
  cpp_define_formatted(parse_in, "__CCRH_PLUGIN__=%d", CCRH_VERSION_NUMBER);
  describe_core();
  if (ccrh_opts.pic) {
    cpp_define(parse_in, "__PIC");
    cpp_define(parse_in, "__PIROD");
  }
  if (ccrh_opts.pid)
    cpp_define(parse_in, "__PID");
  if (ccrh_opts.own_abi) {
    cpp_define(parse_in, "__CCRH_PLUGIN_ABI__");
    /* For the C library's headers, which see GCC's own __STDC_VERSION__. */
    if (is_c90_by_default())
      cpp_define(parse_in, "__CCRH_PLUGIN_C90__");
    cpp_undef(parse_in, "__SIZE_TYPE__");
    cpp_define(parse_in, "__SIZE_TYPE__=long unsigned int");
  }
  if (!ccrh_opts.predefine)
    return;
  define_ccrh_macros();
  replace_gcc_macros();
  define_intrinsics();
}

/* The first change of file after GCC has defined its own macros is the one to the command line.
   Any earlier, -g3 would crash on a definition. */
void define_macros_after_gcc()
{
  static const unsigned char witness[] = "__STDC_HOSTED__";
  static bool is_done;
  if (is_done || cpp_get_options(parse_in)->preprocessed ||
      !cpp_defined(parse_in, witness, sizeof witness - 1))
    return;
  is_done = true;
  define_macros();
}
