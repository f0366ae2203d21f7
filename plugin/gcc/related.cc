/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gcc/related.h"

#include "functions/alignment.h"
#include "types/bit-order.h"
#include "functions/function-pragmas.h"
#include "functions/handlers.h"
#include "inline-asm/inline-asm.h"
#include "functions/inline-requests.h"
#include "types/packing.h"
#include "preprocess/macros.h"
#include "types/register-groups.h"
#include "functions/stack-guard.h"
#include "inline-asm/out-of-line-copy.h"
#include "functions/block-interrupt.h"
#include "functions/handler-frame.h"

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
