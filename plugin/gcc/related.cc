/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gcc/related.h"

#include "gcc/alignment.h"
#include "gcc/bit-order.h"
#include "gcc/function-pragmas.h"
#include "gcc/handlers.h"
#include "gcc/inline-asm.h"
#include "gcc/inline-requests.h"
#include "gcc/packing.h"
#include "gcc/predefine.h"
#include "gcc/register-groups.h"
#include "gcc/stack-guard.h"
#include "rh850/asm-copy.h"
#include "rh850/block-interrupt.h"
#include "rh850/handler-frame.h"

static void set_up_front_end()
{
  set_up_predefine();
  set_up_packing();
  set_up_bit_order();
  set_up_register_groups();
  set_up_function_pragmas();
  set_up_inline_requests();
  set_up_handlers();
  set_up_inline_asm();
  set_up_interrupt_blocking();
}

void set_up_related_pragmas()
{
  if (!running_in_lto1())
    set_up_front_end();
  set_up_alignment();
  set_up_stack_guard();
  set_up_handler_frames();
  set_up_asm_copies();
}
