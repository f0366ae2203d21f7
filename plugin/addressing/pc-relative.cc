/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load of an address that moves becomes a jarl, which reads the pc, and an addition:

       (set (reg r10) (symbol_ref "f"))      =>      (set (reg r10) (asm "jarl ..." "f"))

   A call counts from the pc already. So it is the call of a function that does not move that has
   to change:

                                                     (set (reg r1) (symbol_ref "memcpy"))
       (call (mem (symbol_ref "memcpy")))    =>      (call (mem (reg r1))) */
#include "addressing/pc-relative.h"

#include "rh850/access-insn.h"
#include "addressing/offset-symbols.h"

#if CCRH_RH850

/* The assembler drops the "- ." of "hilo(symbol - .)" without a word, hence the .reloc. */
static const char *load_from_pc()
{
  return for_this_pass(concat("jarl .+4,%0\n\t.reloc .+2, ",
                              ccrh_relocation_name(CCRH_RELOCATE_FROM_PC, TARGET_GCC_ABI),
                              ", %1+2\n\tmov hilo(0),r1\n\tadd r1,%0", NULL));
}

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
  rtvec parts = gen_rtvec(3, assembly_pattern(load_from_pc(), target, constant),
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

/* Code that moves can reach another file's function only if it is right about whether that does. */
static void require_bases(rtx_insn *insn)
{
  placed_address address;
  subrtx_var_iterator::array_type array;
  FOR_EACH_SUBRTX_VAR (i, array, PATTERN(insn), ALL) {
    if (!*i || GET_CODE(*i) != SYMBOL_REF)
      continue;
    if (is_relative_to_pc(*i, &address))
      require_base(*i, CCRH_BASE_PC);
    else if (SYMBOL_REF_FUNCTION_P(*i))
      require_base(*i, CCRH_BASE_R0);
  }
}

/* A library stays where it was linked, so a call to it must not count from the pc. */
static void call_by_address(rtx_insn *insn)
{
  rtx *callee = &XEXP(XEXP(get_call_rtx_from(insn), 0), 0);
  placed_address address;
  if (GET_CODE(*callee) != SYMBOL_REF || is_relative_to_pc(*callee, &address))
    return;
  rtx scratch = gen_rtx_REG(Pmode, SCRATCH_REGNUM);
  emit_insn_before(gen_rtx_SET(scratch, *callee), insn);
  *callee = scratch;
  df_insn_rescan(insn);
}

unsigned compute_addresses_from_pc(function *)
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    if (!NONDEBUG_INSN_P(insn))
      continue;
    require_bases(insn);
    rtx set = single_set(insn);
    if (CALL_P(insn))
      call_by_address(insn);
    else if (set && REG_P(SET_DEST(set)))
      compute_from_pc(insn, SET_DEST(set), SET_SRC(set));
    drop_low_halves(insn);
  }
  return 0;
}

bool is_position_independent(function *fun)
{
  return marked_context(fun->decl).pic;
}

#endif
