/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "addressing/halfword-bits.h"

#include "rh850/access-insn.h"
#include "addressing/placed-address.h"

#if CCRH_RH850

static unsigned use_byte_patterns(function *)
{
  access_insn found;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (NONJUMP_INSN_P(insn) && GET_CODE(PATTERN(insn)) == SET && MEM_P(SET_DEST(PATTERN(insn))) &&
        read_access(insn, &found) && ccrh_is_bit_operation(found.access))
      change_access_address(insn, &found,
                            plus_constant(Pmode, XEXP(*found.memory, 0), found.bit / 8));
  return 0;
}

static bool is_ours(function *fun)
{
  return optimize && (marked_section(fun->decl) || uses_short_access(fun));
}

void set_up_bit_flags()
{
  add_pass(RTL_PASS, "ccrh-bits", PASS_POS_INSERT_BEFORE, "split1", is_ours, use_byte_patterns);
}

#endif
