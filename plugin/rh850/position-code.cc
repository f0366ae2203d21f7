/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rh850/position-code.h"

#include "rh850/access-insn.h"
#include "rh850/offset-symbols.h"

#if CCRH_RH850

enum { SCRATCH_REGNUM = 1 };

/* The assembler drops the "- ." of "hilo(symbol - .)" without a word, hence the .reloc. */
static const char FROM_PC[] = "jarl .+4,%0\n"
                              "\t.reloc .+2, R_V850_PC32, %1+2\n"
                              "\tmov hilo(0),r1\n"
                              "\tadd r1,%0";

static bool is_relative_to_pc(rtx constant, placed_address *address)
{
  return classify_address(constant, address) && address->base == CCRH_BASE_PC &&
         !is_direct(address);
}

static void compute_from_pc(rtx_insn *insn, rtx target, rtx source)
{
  rtx constant = GET_CODE(source) == HIGH ? XEXP(source, 0) : source;
  placed_address address;
  if (!is_relative_to_pc(constant, &address))
    return;
  if (address.variable && DECL_EXTERNAL(address.variable))
    require_same_base(&address);
  rtvec parts = gen_rtvec(3, assembly_pattern(FROM_PC, target, constant),
                          gen_hard_reg_clobber(CCmode, CC_REGNUM),
                          gen_hard_reg_clobber(Pmode, SCRATCH_REGNUM));
  replace_pattern(insn, gen_rtx_PARALLEL(VOIDmode, parts));
  df_set_regs_ever_live(SCRATCH_REGNUM, true);
}

/* Where the register allocator split an address, its high half is now the whole. */
static void drop_low_halves(rtx_insn *insn)
{
  placed_address address;
  subrtx_ptr_iterator::array_type array;
  FOR_EACH_SUBRTX_PTR (i, array, &PATTERN(insn), NONCONST)
    if (**i && GET_CODE(**i) == LO_SUM && is_relative_to_pc(XEXP(**i, 1), &address)) {
      **i = XEXP(**i, 0);
      i.skip_subrtxes();
      replace_pattern(insn, PATTERN(insn));
    }
}

static unsigned compute_addresses(function *)
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    if (!NONDEBUG_INSN_P(insn))
      continue;
    rtx set = single_set(insn);
    if (set && REG_P(SET_DEST(set)))
      compute_from_pc(insn, SET_DEST(set), SET_SRC(set));
    drop_low_halves(insn);
  }
  return 0;
}

static bool is_position_independent(function *fun)
{
  return marked_context(fun->decl).pic;
}

void set_up_position_independent_code()
{
  /* The allocator has made its last address, and no comparison is split from its branch yet. */
  add_pass(RTL_PASS, "ccrh-pic", PASS_POS_INSERT_BEFORE, "split2", is_position_independent,
           compute_addresses);
}

#endif
