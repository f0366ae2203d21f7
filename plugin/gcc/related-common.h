/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The further headers of GCC and of the core that the related pragmas need. */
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

#endif
