/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "preprocess/intrinsics.h"

#include "internals/injected-header.h"

/* The plugin carries the header, so that it works wherever it is copied to. */
extern "C" __attribute__((visibility("hidden"))) const char ccrh_builtin_header[];
asm(".pushsection .rodata\n"
    "ccrh_builtin_header:\n"
    "\t.incbin \"include/builtin.h\"\n"
    "\t.byte 0\n"
    "\t.popsection");

void define_intrinsics()
{
  read_injected_header("<builtin.h>", ccrh_builtin_header);
}
