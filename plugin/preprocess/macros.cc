/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/macros.h"

#include "internals/hidden-macros.h"
#include "preprocess/intrinsics.h"
#include "support/compilation.h"
#include "base/version.h"

static void define_ccrh_macros()
{
  static const char *const always[] = {"__CCRH",      "__CCRH__",
                                       "__RH850",     "__RH850__",
                                       "__v850e3v5",  "__v850e3v5__",
                                       "__RENESAS__", "__LIT",
                                       "__reg32__",   "__RENESAS_VERSION__=0x02030000",
                                       "__DBL8",      "__DOUBLE_IS_64BITS__"};
  for (const char *macro : always)
    cpp_define(parse_in, macro);
  cpp_define(parse_in, ccrh_opts.bit_order_left ? "__BITLEFT" : "__BITRIGHT");
  cpp_define_formatted(parse_in, "__MULTI_LEVEL__=%d", (int)ccrh_opts.multi_level);
  if (flag_signed_char)
    cpp_define(parse_in, "__CHAR_SIGNED__");
  if (flag_short_enums)
    cpp_define(parse_in, "__AUTO_ENUM");
#if CCRH_RH850
  if (TARGET_USE_FPU)
    cpp_define(parse_in, "__FPU");
#endif
}

static void define_macros()
{
  cpp_define_formatted(parse_in, "__CCRH_PLUGIN__=%d", CCRH_VERSION_NUMBER);
  if (ccrh_opts.pic) {
    cpp_define(parse_in, "__PIC");
    cpp_define(parse_in, "__PIROD");
  }
  if (ccrh_opts.pid)
    cpp_define(parse_in, "__PID");
  if (!ccrh_opts.predefine)
    return;
  define_ccrh_macros();
  define_intrinsics();
  hide_gcc_macros();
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
