/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each write starts a piece, as does each register that is live at the start of a block. Pieces
   that meet at an edge, or in an instruction with one operand for both, are joined. */
#include "compact/webs.h"

#include "compact/machine-insn.h"

#if CCRH_RH850

struct piece {
  unsigned parent, number;
  bool is_bound, comes_from_caller;
  place_range life;
  int web; /* of a root, once the webs are made */
};

struct piece_reference {
  unsigned piece;
  web_reference reference;
};

struct builder {
  auto_vec<piece> pieces;
  auto_vec<piece_reference> references;
  auto_vec<unsigned> first_piece; /* by block: the pieces of its live registers follow each other */
  int current[GENERAL_REGISTERS];
  unsigned place = 0;
};

static unsigned add_piece(builder *build, unsigned number, bool is_bound)
{
  unsigned index = build->pieces.length();
  bool is_special =
      fixed_regs[number] || (frame_pointer_needed && number == HARD_FRAME_POINTER_REGNUM);
  build->pieces.safe_push(
      {index, number, is_bound || is_special, false, {build->place, build->place}, -1});
  return index;
}

static piece *root_of(builder *build, unsigned index)
{
  vec<piece> &pieces = build->pieces;
  while (pieces[index].parent != index)
    index = pieces[index].parent = pieces[pieces[index].parent].parent;
  return &pieces[index];
}

static void join(builder *build, unsigned a, unsigned b)
{
  root_of(build, a)->parent = root_of(build, b)->parent;
}

static uint32_t live_at_start(basic_block block)
{
  return general_part(DF_LR_IN(block));
}

static unsigned piece_at_start(builder *build, basic_block block, unsigned number)
{
  return build->first_piece[block->index] +
         popcount_hwi(live_at_start(block) & ((1U << number) - 1));
}

static bool binds_registers(rtx_insn *insn)
{
  rtx pattern = PATTERN(insn);
  return NONDEBUG_INSN_P(insn) && (CALL_P(insn) || returnjump_p(insn) || GET_CODE(pattern) == USE ||
                                   GET_CODE(pattern) == CLOBBER || asm_noperands(pattern) >= 0 ||
                                   prologue_epilogue_contains(insn));
}

static void add_reference(builder *build, df_ref ref, bool binds)
{
  piece *named = &build->pieces[build->current[DF_REF_REGNO(ref)]];
  rtx_insn *insn = DF_REF_INSN(ref);
  if (!DEBUG_INSN_P(insn)) {
    named->life.last = build->place;
    named->is_bound |= binds || !DF_REF_LOC(ref) || !is_general(*DF_REF_LOC(ref));
  }
  build->references.safe_push(
      {(unsigned)build->current[DF_REF_REGNO(ref)],
       {insn, DF_REF_LOC(ref) ? DF_REF_REAL_LOC(ref) : NULL, build->place, DF_REF_REG_DEF_P(ref)}});
}

static void scan_insn(builder *build, rtx_insn *insn)
{
  bool binds = binds_registers(insn);
  uint32_t read = 0;
  df_ref ref;
  FOR_EACH_INSN_USE (ref, insn) {
    unsigned number = DF_REF_REGNO(ref);
    if (number < GENERAL_REGISTERS && build->current[number] >= 0) {
      add_reference(build, ref, binds);
      read |= 1U << number;
    }
  }
  if (DEBUG_INSN_P(insn))
    return;

  build->place++;
  rtx set = register_set(insn);
  bool is_load = set && contains_mem_rtx_p(SET_SRC(set));
  FOR_EACH_INSN_DEF (ref, insn) {
    unsigned number = DF_REF_REGNO(ref);
    /* No instruction reads what a call has only spoilt. */
    if (number >= GENERAL_REGISTERS || DF_REF_FLAGS_IS_SET(ref, DF_REF_MAY_CLOBBER))
      continue;
    int before = build->current[number];
    build->current[number] = add_piece(build, number, false);
    if ((read >> number & 1) && !is_load && number != STACK_POINTER_REGNUM)
      join(build, before, build->current[number]);
    add_reference(build, ref, binds);
  }
  build->place++;
}

static void scan_block(builder *build, basic_block block)
{
  std::fill_n(build->current, GENERAL_REGISTERS, -1);
  for (uint32_t live = live_at_start(block); live; live &= live - 1) {
    unsigned number = ctz_hwi(live);
    piece *started = &build->pieces[build->current[number] = piece_at_start(build, block, number)];
    started->life = {build->place, build->place};
  }
  /* The start of a block is a place too, so that an empty one has any. */
  build->place += 2;
  rtx_insn *insn;
  FOR_BB_INSNS (block, insn)
    if (INSN_P(insn))
      scan_insn(build, insn);

  edge out;
  edge_iterator i;
  FOR_EACH_EDGE (out, i, block->succs)
    for (uint32_t live = live_at_start(out->dest); live; live &= live - 1) {
      int last = build->current[ctz_hwi(live)];
      if (last < 0)
        continue;
      build->pieces[last].life.last = build->place - 1;
      if (out->dest->index == EXIT_BLOCK)
        build->pieces[last].is_bound = true;
      else
        join(build, last, piece_at_start(build, out->dest, ctz_hwi(live)));
    }
}

web_list::web_list(function *fun)
{
  builder build;
  build.first_piece.safe_grow_cleared(last_basic_block_for_fn(fun));
  basic_block block, first = single_succ(ENTRY_BLOCK_PTR_FOR_FN(fun));
  FOR_EACH_BB_FN (block, fun) {
    build.first_piece[block->index] = build.pieces.length();
    for (uint32_t live = live_at_start(block); live; live &= live - 1) {
      unsigned added =
          add_piece(&build, ctz_hwi(live), block == first || bb_has_abnormal_pred(block));
      build.pieces[added].comes_from_caller = block == first;
    }
  }
  FOR_EACH_BB_FN (block, fun)
    scan_block(&build, block);
  places = build.place;

  for (unsigned i = 0; i < build.pieces.length(); i++) {
    piece *part = &build.pieces[i], *root = root_of(&build, i);
    if (root->web < 0) {
      root->web = all.length();
      all.safe_push({root->number, false, false, vNULL, vNULL});
    }
    web *whole = &all[root->web];
    whole->is_bound |= part->is_bound;
    whole->comes_from_caller |= part->comes_from_caller;
    whole->life.safe_push(part->life);
  }
  for (unsigned i = 0; i < build.references.length(); i++)
    all[root_of(&build, build.references[i].piece)->web].references.safe_push(
        build.references[i].reference);
}

web_list::~web_list()
{
  for (unsigned i = 0; i < all.length(); i++) {
    all[i].references.release();
    all[i].life.release();
  }
}

#endif
