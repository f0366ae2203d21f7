/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC loads nearly every constant address anew. This pass sorts a function's accesses by address,
   and gives each cluster one register:

       mov 0xffe30240, r10; st.h r6, 0[r10]             mov 0xffe30240, r10; st.h r6, 0[r10]
       mov 0xffe30248, r10; st.h r7, 0[r10]     =>      st.h r7, 8[r10]

   A cluster counts from the start of its densest part, if that is worth sld and sst. Otherwise it
   counts from a multiple of 64 KiB, which is shorter to load, or from r0. */
#include "compact/bases.h"

#include "addressing/access-extend.h"
#include "addressing/address-values.h"
#include "compact/ep-plan.h"
#include "compact/ep-use.h"

#if CCRH_RH850

/* With fewer, the 6 bytes of a whole address are not won back. */
enum { LEAST_DENSE = 3 };

struct constant_access {
  ep_access at; /* its offset is the address */
  int base;
};

static bool fits_16_bits(int64_t offset)
{
  return IN_RANGE(offset, INT16_MIN, INT16_MAX - UNITS_PER_WORD);
}

static void collect(vec<constant_access> *accesses)
{
  unsigned place = 0;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    access_insn found;
    if (!read_access(insn, &found))
      continue;
    rtx address = address_value(XEXP(*found.memory, 0));
    int value = address && CONST_INT_P(address) ? INTVAL(address) + found.bit / 8 : 0;
    if (address && CONST_INT_P(address) && value % found.access.size == 0)
      accesses->safe_push({{insn, place++, value, found.access}, 0});
    absorb_extension(insn, &found);
  }
}

static int by_address(const void *left, const void *right)
{
  const ep_access *a = &((const constant_access *)left)->at,
                  *b = &((const constant_access *)right)->at;
  return a->offset != b->offset ? (a->offset < b->offset ? -1 : 1) : (int)(a->place - b->place);
}

static int by_base(const void *left, const void *right)
{
  const constant_access *a = (const constant_access *)left, *b = (const constant_access *)right;
  return a->base != b->base ? (a->base < b->base ? -1 : 1) : (int)(a->at.place - b->at.place);
}

/* Returns how many of the accesses from FIRST to END sld and sst reach from the best ORIGIN. */
static int find_densest_part(const constant_access *first, const constant_access *end, int *origin)
{
  int most = 0;
  for (const constant_access *start = first; start < end; start++) {
    int here = start->at.offset & -UNITS_PER_WORD, count = 0;
    if (start > first && here == (start[-1].at.offset & -UNITS_PER_WORD))
      continue;
    for (const constant_access *access = start;
         access < end && access->at.offset - here <= ccrh_forms[CCRH_FORM_SLD_W].highest; access++)
      count += is_within_reach(&access->at, here);
    if (count > most) {
      most = count;
      *origin = here;
    }
  }
  return most;
}

static void choose_bases(constant_access *first, constant_access *end, bool has_ep)
{
  int origin = 0;
  int densest = has_ep ? find_densest_part(first, end, &origin) : 0;
  bool is_dense = densest >= LEAST_DENSE + fits_16_bits(origin);
  for (; first < end; first++) {
    first->base = high_half(first->at.offset);
    if (is_dense && (first->base || is_within_reach(&first->at, origin)))
      first->base = origin;
  }
}

/* The one that runs least often, which takes the load out of loops. */
static basic_block coldest_dominator(basic_block block)
{
  basic_block best = block;
  while ((block = get_immediate_dominator(CDI_DOMINATORS, block))->index != ENTRY_BLOCK)
    if (block->count < best->count)
      best = block;
  return best;
}

/* The accesses from FIRST to END are in the order of the code. */
static rtx load_base(const constant_access *first, const constant_access *end, bool may_move)
{
  basic_block block = BLOCK_FOR_INSN(first->at.insn);
  for (const constant_access *access = first; access < end; access++)
    block = nearest_common_dominator(CDI_DOMINATORS, block, BLOCK_FOR_INSN(access->at.insn));
  if (may_move)
    block = coldest_dominator(block);

  rtx base = gen_reg_rtx(Pmode), load = gen_rtx_SET(base, GEN_INT(first->base));
  while (first < end && BLOCK_FOR_INSN(first->at.insn) != block)
    first++;
  if (first < end)
    emit_insn_before(load, first->at.insn);
  else if (JUMP_P(BB_END(block)))
    emit_insn_before(load, BB_END(block));
  else
    emit_insn_after(load, control_flow_insn_p(BB_END(block)) ? bb_note(block) : BB_END(block));
  return base;
}

static void use_base(const constant_access *first, const constant_access *end, bool may_move)
{
  rtx base = first->base ? load_base(first, end, may_move) : const0_rtx;
  for (; first < end; first++) {
    access_insn found;
    read_access(first->at.insn, &found);
    change_access_address(
        first->at.insn, &found,
        plus_constant(Pmode, base, (int)((unsigned)first->at.offset - first->base)));
  }
}

/* A later pass gives each such access a 23-bit address, and then they need no register at all. */
static bool are_better_apart(const constant_access *first, const constant_access *end)
{
  for (const constant_access *access = first; access < end; access++)
    if (end - first >= LEAST_DENSE || ccrh_is_bit_operation(access->at.access) ||
        !IN_RANGE(access->at.offset, ccrh_forms[CCRH_FORM_23].lowest,
                  ccrh_forms[CCRH_FORM_23].highest))
      return false;
  return end - first == 1 || BLOCK_FOR_INSN(first->at.insn) != BLOCK_FOR_INSN(first[1].at.insn);
}

unsigned share_bases(function *fun)
{
  /* Without optimisation, each statement stands alone. */
  if (!optimize)
    return 0;
  volatile_accesses_allowed allowed;
  find_address_values();
  auto_vec<constant_access> accesses;
  collect(&accesses);
  if (accesses.is_empty())
    return 0;
  accesses.qsort(by_address);
  for (constant_access *first = accesses.begin(), *end; first < accesses.end(); first = end) {
    for (end = first;
         end < accesses.end() && fits_16_bits((int64_t)end->at.offset - first->at.offset + 3);)
      end++;
    choose_bases(first, end, may_use_ep(fun));
  }
  accesses.qsort(by_base);

  calculate_dominance_info(CDI_DOMINATORS);
  for (const constant_access *first = accesses.begin(), *end; first < accesses.end(); first = end) {
    for (end = first; end < accesses.end() && end->base == first->base;)
      end++;
    if (!are_better_apart(first, end))
      use_base(first, end, true);
    else
      for (; first < end; first++)
        use_base(first, first + 1, false);
  }
  free_dominance_info(CDI_DOMINATORS);
  delete_trivially_dead_insns(get_insns(), max_reg_num());
  return 0;
}

#endif
