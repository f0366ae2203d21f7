/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pattern for a byte does name the flags, and it is the same instruction:

       (set (mem:HI A) (ior (mem:HI A) 0x100))
   =>  (parallel [(set (mem:QI A+1) (ior (mem:QI A+1) 1)) (clobber (reg psw))]) */
#include "addressing/halfword-bits.h"

#include "rh850/access-insn.h"
#include "sections/code-options.h"

#if CCRH_RH850

unsigned use_byte_patterns_for_bits(function *)
{
  access_insn found;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (NONJUMP_INSN_P(insn) && GET_CODE(PATTERN(insn)) == SET && MEM_P(SET_DEST(PATTERN(insn))) &&
        read_access(insn, &found) && ccrh_is_bit_operation(found.access))
      change_access_address(insn, &found,
                            plus_constant(Pmode, XEXP(*found.memory, 0), found.bit / 8));
  return 0;
}

bool may_have_halfword_bits(function *fun)
{
  return optimize && gets_gcc_mended(fun->decl);
}

#endif
