/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The further headers and version differences that the related pragmas need. */
#ifndef CCRH_RELATED_COMMON_H
#define CCRH_RELATED_COMMON_H

#include "gcc/support.h"

#include "cfgloop.h"
#include "debug.h"
#include "emit-rtl.h"
#include "cfgrtl.h"
#include "incpath.h"

extern "C" {
#include "core/function_pragma.h"
#include "core/include_name.h"
#include "core/layout_pragma.h"
#include "rh850/assembly.h"
}

#if BUILDING_GCC_MAJOR < 11
enum { SPCT_FLAG_ALL = 2 };
#endif

#if BUILDING_GCC_MAJOR >= 16
#define cpp_get_path _cpp_get_file_path
#endif

#endif
