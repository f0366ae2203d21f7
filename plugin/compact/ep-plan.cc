/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each web that is the base of some accesses offers a few uses of ep. They are tried from the least
   gain up, and one displaces those in its way if it gains more than they do together. */
#include "compact/ep-plan.h"

#if CCRH_RH850

enum {
  ACCESS_GAIN = 2,
  MOVE_LENGTH = 2,
  MOVEA_LENGTH = 4,
  /* Where speed counts, another instruction must save this many more bytes. */
  INSTRUCTION_PRICE = 8,
  /* The choice of an origin takes the square of this. */
  MOST_ORIGINS = 16
};

bool is_within_reach(const ep_access *access, int origin)
{
  bool is_unsigned = access->access.operation == CCRH_LOAD_UNSIGNED;
  unsigned size = access->access.size;
  const ccrh_form *form =
      &ccrh_forms[size == 4     ? CCRH_FORM_SLD_W
                  : is_unsigned ? size == 1 ? CCRH_FORM_SLD_BU : CCRH_FORM_SLD_HU
                  : size == 1   ? CCRH_FORM_SLD_B
                                : CCRH_FORM_SLD_H];
  int offset = access->offset - origin;
  return offset >= 0 && offset <= form->highest && offset % size == 0;
}

rtx_insn *only_write(const web *base)
{
  rtx_insn *found = NULL;
  for (unsigned i = 0; i < base->references.length(); i++)
    if (base->references[i].is_write) {
      if (found)
        return NULL;
      found = base->references[i].insn;
    }
  return found;
}

static bool has_write(const web *base)
{
  for (unsigned i = 0; i < base->references.length(); i++)
    if (base->references[i].is_write)
      return true;
  return false;
}

static bool read_ep_access(const web_reference *reference, ep_access *access)
{
  access_insn found;
  if (reference->is_write || !read_access(reference->insn, &found) || !found.operand ||
      prologue_epilogue_contains(reference->insn))
    return false;
  rtx *base;
  *access = {reference->insn, reference->place, 0, found.access};
  return read_base(&found, &base, &access->offset) && base == reference->location;
}

static int gain_at(const ep_plan *plan, const ep_use *use, int origin)
{
  int gain = 0;
  for (unsigned i = use->first; i < use->end; i++)
    gain += is_within_reach(&plan->accesses[i], origin) ? ACCESS_GAIN : 0;
  return gain;
}

/* A run in a loop pays for its copy each time round, so it is left alone where speed counts. */
static void weigh_copy(const ep_plan *plan, ep_use *use, basic_block where)
{
  int price = optimize && optimize_bb_for_speed_p(where) ? INSTRUCTION_PRICE : 0;
  use->gain = gain_at(plan, use, 0) - MOVE_LENGTH - price;
  for (unsigned i = use->first; i < MIN(use->end, use->first + MOST_ORIGINS); i++) {
    int origin = plan->accesses[i].offset & -UNITS_PER_WORD;
    int gain = gain_at(plan, use, origin) - MOVEA_LENGTH - price;
    if (gain > use->gain) {
      use->gain = gain;
      use->origin = origin;
    }
  }
}

static void offer_run(const ep_plan *plan, vec<ep_use> *offers, const web *base, unsigned first,
                      unsigned end)
{
  ep_use use = {base, EP_COPIES_RUN, first, end, 0, 0};
  weigh_copy(plan, &use, BLOCK_FOR_INSN(plan->accesses[first].insn));
  if (use.gain > 0)
    offers->safe_push(use);
}

static void offer_web(const ep_plan *plan, vec<ep_use> *offers, const web *base, unsigned first)
{
  ep_use use = {base, EP_RENAMES, first, plan->accesses.length(), 0, 0};
  use.gain = gain_at(plan, &use, 0);
  if (!base->is_bound && use.gain > 0)
    offers->safe_push(use);

  rtx_insn *write = base->comes_from_caller ? NULL : only_write(base);
  if (write ? control_flow_insn_p(write) : has_write(base) || !base->comes_from_caller)
    return;
  use.method = EP_COPIES_WEB;
  weigh_copy(plan, &use, write ? BLOCK_FOR_INSN(write) : single_succ(ENTRY_BLOCK_PTR_FOR_FN(cfun)));
  if (use.gain > 0)
    offers->safe_push(use);
}

/* A run ends with its block, at a write of its base, and where it leaves the reach of sld. */
static void collect_offers(ep_plan *plan, vec<ep_use> *offers, const web *base)
{
  unsigned first = plan->accesses.length(), run = first;
  int lowest = 0, highest = 0;
  for (unsigned i = 0; i < base->references.length(); i++) {
    const web_reference *reference = &base->references[i];
    ep_access access;
    bool is_access = NONDEBUG_INSN_P(reference->insn) && read_ep_access(reference, &access);
    if (run < plan->accesses.length() &&
        (reference->is_write ||
         (is_access && (BLOCK_FOR_INSN(access.insn) != BLOCK_FOR_INSN(plan->accesses[run].insn) ||
                        MAX(highest, access.offset) - MIN(lowest, access.offset) >
                            ccrh_forms[CCRH_FORM_SLD_W].highest)))) {
      offer_run(plan, offers, base, run, plan->accesses.length());
      run = plan->accesses.length();
    }
    if (!is_access)
      continue;
    bool starts_run = run == plan->accesses.length();
    lowest = starts_run ? access.offset : MIN(lowest, access.offset);
    highest = starts_run ? access.offset : MAX(highest, access.offset);
    plan->accesses.safe_push(access);
  }
  if (run < plan->accesses.length())
    offer_run(plan, offers, base, run, plan->accesses.length());
  if (first < plan->accesses.length())
    offer_web(plan, offers, base, first);
}

template <typename visitor>
static void for_each_place(const ep_plan *plan, const ep_use *use, visitor visit)
{
  if (use->method == EP_COPIES_RUN) {
    for (unsigned place = plan->accesses[use->first].place;
         place <= plan->accesses[use->end - 1].place; place++)
      visit(place);
    return;
  }
  for (unsigned i = 0; i < use->base->life.length(); i++)
    for (unsigned place = use->base->life[i].first; place <= use->base->life[i].last; place++)
      visit(place);
}

struct auction {
  const ep_plan *plan;
  auto_vec<ep_use> offers;
  auto_vec<int> owners; /* by place: the latest offer to win it, or -1 */
  auto_bitmap winners;

  bool bid(int index)
  {
    auto_bitmap rivals;
    int price = 0;
    for_each_place(plan, &offers[index], [&](unsigned place) {
      int owner = owners[place];
      if (owner >= 0 && bitmap_bit_p(winners, owner) && bitmap_set_bit(rivals, owner))
        price += offers[owner].gain;
    });
    if (price >= offers[index].gain)
      return false;
    bitmap_and_compl_into(winners, rivals);
    bitmap_set_bit(winners, index);
    for_each_place(plan, &offers[index], [&](unsigned place) { owners[place] = index; });
    return price > 0;
  }
};

static int compare_offers(const void *left, const void *right)
{
  const ep_use *a = (const ep_use *)left, *b = (const ep_use *)right;
  return a->gain != b->gain     ? a->gain - b->gain
         : a->first != b->first ? (int)a->first - (int)b->first
                                : a->method - b->method;
}

ep_plan::ep_plan(const web_list &webs)
{
  auction sale;
  sale.plan = this;
  for (unsigned i = 0; i < webs.all.length(); i++)
    collect_offers(this, &sale.offers, &webs.all[i]);
  sale.offers.qsort(compare_offers);
  sale.owners.safe_grow(webs.places);
  std::fill_n(sale.owners.address(), webs.places, -1);

  /* A second round gives back what a displaced winner had taken. */
  bool has_displaced = false;
  for (unsigned i = 0; i < sale.offers.length(); i++)
    has_displaced |= sale.bid(i);
  for (unsigned i = has_displaced ? sale.offers.length() : 0; i--;)
    sale.bid(i);

  for (unsigned i = 0; i < sale.offers.length(); i++)
    if (bitmap_bit_p(sale.winners, i)) {
      uses.safe_push(sale.offers[i]);
      gain += sale.offers[i].gain;
    }
}

#endif
