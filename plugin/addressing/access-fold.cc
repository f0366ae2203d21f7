/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC loads each address into a register, and goes through that. This pass finds the registers that
   always hold one address. If the variable's attribute promises that one instruction reaches it,
   the access gets a "direct" address, and the load of the register dies:

       (set (reg 40) (symbol_ref "x"))
       (set (reg 41) (mem (reg 40)))      =>      (set (reg 41) (mem (lo_sum (reg gp) "x")))

   For any other variable, a register that serves only one address needs only its high half:

       (set (reg 40) (symbol_ref "y"))            (set (reg 42) (high "y"))
       (set (reg 41) (mem (reg 40)))      =>      (set (reg 41) (mem (lo_sum (reg 42) "y"))) */
#include "addressing/access-fold.h"

#include "addressing/access-extend.h"
#include "addressing/address-values.h"
#include "addressing/placed-address.h"

#if CCRH_RH850

/* The register allocator may hand such an asm the memory that its operand was loaded from. */
static bitmap asm_memory_operands;
static rtx pc_data_register;

struct candidate {
  access_insn insn;
  placed_address address;
};

static void find_asm_memory_operands()
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    int operands = NONDEBUG_INSN_P(insn) ? asm_noperands(PATTERN(insn)) : 0;
    if (operands <= 0)
      continue;
    extract_insn(insn);
    for (int i = 0; i < operands; i++) {
      const char *constraint = recog_data.constraints[i];
      rtx operand = without_subreg(recog_data.operand[i]);
      if (REG_P(operand) && constraint[strspn(constraint, "=&%,re")])
        bitmap_set_bit(asm_memory_operands, REGNO(operand));
    }
  }
}

static bool may_reach_asm(rtx operand)
{
  operand = operand ? without_subreg(operand) : NULL_RTX;
  return operand && REG_P(operand) && bitmap_bit_p(asm_memory_operands, REGNO(operand));
}

static bool read_candidate(rtx_insn *insn, candidate *found)
{
  if (!read_access(insn, &found->insn) || may_reach_asm(found->insn.operand))
    return false;
  rtx value = address_value(XEXP(*found->insn.memory, 0));
  return value &&
         classify_address(plus_constant(Pmode, value, found->insn.bit / 8), &found->address) &&
         found->address.attribute &&
         ccrh_can_encode(found->insn.access, known_alignment(&found->address));
}

static void absorb_extensions()
{
  candidate found;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (read_candidate(insn, &found))
      absorb_extension(insn, &found.insn);
}

/* The allocator must not see r0 as a base, so gp stands in for every fixed register. */
static rtx base_for(const placed_address *address)
{
  if (address->base != CCRH_BASE_PC)
    return gen_rtx_REG(Pmode, GP_REGNUM);
  if (!pc_data_register) {
    pc_data_register = gen_reg_rtx(Pmode);
    insert_insn_on_edge(gen_rtx_SET(pc_data_register, pc_data_symbol()),
                        single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun)));
  }
  return pc_data_register;
}

static void fold_direct_accesses()
{
  pc_data_register = NULL_RTX;
  candidate found;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (read_candidate(insn, &found) &&
        is_inside_variable(&found.address, found.insn.access.size) &&
        ccrh_direct_form(found.address.attribute, found.insn.access,
                         known_alignment(&found.address)) != CCRH_FORMS)
      change_access_address(insn, &found.insn,
                            direct_address(base_for(&found.address), &found.address));
  if (pc_data_register)
    commit_edge_insertions();
}

/* A register that serves a single address needs only its high half: 4 bytes instead of 6. */
struct pointer {
  rtx address, high_half;
  bool needs_whole_value;
};

static unsigned pointer_of(const candidate *found)
{
  rtx address = XEXP(*found->insn.memory, 0);
  return REGNO(REG_P(address) ? address : XEXP(address, 0));
}

static bool read_pair_candidate(rtx_insn *insn, candidate *found)
{
  return read_candidate(insn, found) && found->address.base != CCRH_BASE_PC;
}

static rtx constant_load(rtx_insn *insn)
{
  rtx set = NONJUMP_INSN_P(insn) ? single_set(insn) : NULL_RTX;
  return set && REG_P(SET_DEST(set)) && CONSTANT_P(SET_SRC(set)) ? set : NULL_RTX;
}

static void need_whole_values(vec<pointer> &pointers, const_rtx expression)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (i, array, expression, NONCONST)
    if (*i && REG_P(*i))
      pointers[REGNO(*i)].needs_whole_value = true;
}

static void survey_pointers(vec<pointer> &pointers)
{
  candidate found;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (read_pair_candidate(insn, &found)) {
      pointer *used = &pointers[pointer_of(&found)];
      rtx address = plus_constant(Pmode, found.address.symbol, found.address.offset);
      used->needs_whole_value |= used->address && !rtx_equal_p(used->address, address);
      used->address = address;
      if (found.insn.operand)
        need_whole_values(pointers, found.insn.operand);
    } else if (NONDEBUG_INSN_P(insn) && !constant_load(insn)) {
      need_whole_values(pointers, PATTERN(insn));
    }
}

static void fold_low_halves()
{
  auto_vec<pointer> pointers;
  pointers.safe_grow_cleared(max_reg_num());
  survey_pointers(pointers);
  for (unsigned i = 0; i < pointers.length(); i++)
    if (pointers[i].address && !pointers[i].needs_whole_value)
      pointers[i].high_half = gen_reg_rtx(Pmode);

  candidate found;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (rtx set = constant_load(insn)) {
      const pointer *loaded = &pointers[REGNO(SET_DEST(set))];
      if (loaded->high_half)
        emit_insn_before(
            gen_rtx_SET(loaded->high_half, gen_rtx_HIGH(Pmode, copy_rtx(loaded->address))), insn);
    } else if (read_pair_candidate(insn, &found)) {
      const pointer *used = &pointers[pointer_of(&found)];
      if (used->high_half)
        change_access_address(insn, &found.insn,
                              gen_rtx_LO_SUM(Pmode, used->high_half, copy_rtx(used->address)));
    }
}

/* A note would keep a register alive that no instruction reads any more. */
static void drop_notes_on_pointers()
{
  subrtx_var_iterator::array_type array;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    rtx note = NONDEBUG_INSN_P(insn) ? find_reg_note(insn, REG_EQUAL, NULL_RTX) : NULL_RTX;
    if (!note)
      continue;
    placed_address address;
    FOR_EACH_SUBRTX_VAR (i, array, XEXP(note, 0), NONCONST) {
      rtx value = REG_P(*i) ? address_value(*i) : NULL_RTX;
      if (value && classify_address(value, &address)) {
        remove_note(insn, note);
        break;
      }
    }
  }
}

unsigned fold_accesses(function *)
{
  auto_bitmap operands;
  asm_memory_operands = operands;
  /* An access stays one access of the same width, so a volatile one may change its address. */
  int was_volatile_ok = volatile_ok;
  volatile_ok = 1;
  find_asm_memory_operands();
  find_address_values();
  drop_notes_on_pointers();
  if (optimize)
    absorb_extensions();
  fold_direct_accesses();
  delete_trivially_dead_insns(get_insns(), max_reg_num());
  fold_low_halves();
  delete_trivially_dead_insns(get_insns(), max_reg_num());
  volatile_ok = was_volatile_ok;
  return 0;
}

#endif
