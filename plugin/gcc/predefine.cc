/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gcc/predefine.h"

#include "gcc/support.h"
#include "core/version.h"

static void define_macros()
{
  if (cpp_get_options(parse_in)->preprocessed)
    return;
  cpp_define_formatted(parse_in, "__CCRH_PLUGIN__=%d", CCRH_VERSION_NUMBER);
  if (ccrh_opts.pic) {
    cpp_define(parse_in, "__PIC");
    cpp_define(parse_in, "__PIROD");
  }
  if (ccrh_opts.pid)
    cpp_define(parse_in, "__PID");
  if (!ccrh_opts.predefine)
    return;
  static const char *const identity[] = {
      "__CCRH",     "__CCRH__",     "__RH850",     "__RH850__",
      "__v850e3v5", "__v850e3v5__", "__RENESAS__", "__RENESAS_VERSION__=0x02030000"};
  for (const char *macro : identity)
    cpp_define(parse_in, macro);
}

/* Under -g3 the callback writes debug information, whose output is not open yet. */
static void define_macros_unrecorded(void *, void *)
{
  cpp_callbacks *callbacks = cpp_get_callbacks(parse_in), saved = *callbacks;
  callbacks->define = NULL;
  define_macros();
  callbacks->define = saved.define;
}

void set_up_predefine()
{
  on_event(PLUGIN_PRAGMAS, define_macros_unrecorded);
}
