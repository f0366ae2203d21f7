/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/block-interrupt.h"

#include "functions/function-pragmas.h"
#include "rh850/asm-statements.h"

#if CCRH_RH850

static const char ENTER[] = "stsr psw, %0\n"
                            "\tdi";

/* Only the bit ID goes back, so that whatever else the function does to PSW lasts. */
static const char LEAVE[] = "di\n"
                            "\tandi 0x20, %0, r0\n"
                            "\tbnz .+6\n"
                            "\tei";

void block_interrupts(tree function)
{
  if (!request_for(function, CCRH_BLOCK_INTERRUPT))
    return;
  location_t where = DECL_SOURCE_LOCATION(function);
  tree psw = create_tmp_var(unsigned_type_node, "psw");
  gimple_seq enter =
      lower_statements(asm_statement(ENTER, asm_operand("=r", psw), NULL_TREE, 0), where);
  gimple_seq leave = lower_statements(asm_statement(LEAVE, NULL_TREE, asm_operand("r", psw), 0),
                                      cfun->function_end_locus);
  gbind *scope = as_a<gbind *>(gimple_seq_first_stmt(gimple_body(function)));
  gimple_seq_add_stmt(&enter, gimple_build_try(gimple_bind_body(scope), leave, GIMPLE_TRY_FINALLY));
  gimple_bind_set_body(scope, enter);
}

#endif
