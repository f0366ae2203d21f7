/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/block-interrupt.h"

#include "functions/function-edges.h"
#include "functions/function-pragmas.h"
#include "functions/handler-frame.h"
#include "rh850/asm-statements.h"
#include "support/attributes.h"

#if CCRH_RH850

void mark_interrupt_blocking(tree function)
{
  if (!request_for(function, CCRH_BLOCK_INTERRUPT))
    return;
  reserve_edges(function);
  mark_number(function, BLOCKING_MARK, 0);
}

static void enable_and_return(rtx_insn *before)
{
  emit_insn_before(text_pattern("ei\n\tjmp [lp]"), before);
}

unsigned block_interrupts(function *fun)
{
  emit_insn_after(text_pattern("di"), get_insns());
  /* A handler's return restores PSW, and an ei before it would let EIPC be overwritten. */
  if (!is_handler(fun))
    replace_returns(enable_and_return, false);
  return 0;
}

bool blocks_interrupts(function *fun)
{
  return has_attribute(fun->decl, BLOCKING_MARK);
}

#endif
