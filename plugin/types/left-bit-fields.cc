/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A unit that fields of one size have to themselves is mirrored whole. Where sizes mix, the library
   cuts the run of fields into pieces, and each piece is mirrored. GCC expects fields in the order
   of their addresses, so they are sorted again at the end of the parse. */
#include "types/left-bit-fields.h"

#include "internals/layout-hook.h"

extern "C" {
#include "ccrh/bit_fields.h"
}

static bool (*is_wanted)(tree);
static hash_set<tree> *mirrored; /* main variants, kept alive */
static vec<tree> in_order;

static bool is_bit_field(tree field)
{
  return DECL_BIT_FIELD_TYPE(field) && !integer_zerop(DECL_SIZE(field));
}

static tree field_from(tree member)
{
  while (member && TREE_CODE(member) != FIELD_DECL)
    member = DECL_CHAIN(member);
  return member;
}

static HOST_WIDE_INT unit_size(tree field)
{
  return tree_to_shwi(TYPE_SIZE(DECL_BIT_FIELD_TYPE(field)));
}

static HOST_WIDE_INT end_of(tree field)
{
  return int_bit_position(field) + tree_to_shwi(DECL_SIZE(field));
}

static void move_field(tree field, HOST_WIDE_INT position)
{
  pos_from_bit(&DECL_FIELD_OFFSET(field), &DECL_FIELD_BIT_OFFSET(field), DECL_OFFSET_ALIGN(field),
               bitsize_int(position));
  /* GCC makes an ordinary member of a field that fills an aligned halfword or word. */
  if (position & (DECL_ALIGN(field) - 1)) {
    SET_DECL_ALIGN(field, 1);
    DECL_BIT_FIELD(field) = DECL_BIT_FIELD_TYPE(field) != NULL_TREE;
  }
}

/* What a store to one of the fields may read and write back: SIZE bits from FIRST on. */
static tree whole_unit(tree first, HOST_WIDE_INT size)
{
  tree unit = copy_node(DECL_BIT_FIELD_REPRESENTATIVE(first));
  TREE_TYPE(unit) = int_mode_for_size(size, true).exists()
                        ? build_nonstandard_integer_type(size, true)
                        : build_array_type_nelts(unsigned_char_type_node, size / BITS_PER_UNIT);
  DECL_SIZE(unit) = TYPE_SIZE(TREE_TYPE(unit));
  DECL_SIZE_UNIT(unit) = TYPE_SIZE_UNIT(TREE_TYPE(unit));
  SET_DECL_MODE(unit, TYPE_MODE(TREE_TYPE(unit)));
  move_field(unit, int_bit_position(first));
  return unit;
}

/* Collects the fields that share FIRST's unit. False unless they have it to themselves. */
static bool find_unit(tree type, tree first, vec<tree> *fields)
{
  HOST_WIDE_INT start = int_bit_position(first), end = start + unit_size(first);
  fields->safe_push(first);
  bool is_clear =
      start % BITS_PER_UNIT == 0 && end_of(first) <= end && end <= tree_to_shwi(TYPE_SIZE(type));
  for (tree field = first; TREE_CODE(type) == RECORD_TYPE &&
                           (field = field_from(DECL_CHAIN(field))) &&
                           int_bit_position(field) < end;) {
    fields->safe_push(field);
    is_clear &= is_bit_field(field) && unit_size(field) == unit_size(first) && end_of(field) <= end;
  }
  return is_clear;
}

/* Collects the bit-fields from FIRST up to the next ordinary member, and returns that member. */
static tree find_run(tree first, vec<tree> *run)
{
  tree field = first;
  for (; field && DECL_BIT_FIELD_TYPE(field); field = field_from(DECL_CHAIN(field)))
    if (is_bit_field(field))
      run->safe_push(field);
  return field;
}

static bool has_only_clear_units(tree type, const vec<tree> &run)
{
  for (unsigned i = 0; i < run.length();) {
    auto_vec<tree, 32> fields;
    if (!find_unit(type, run[i], &fields))
      return false;
    i += fields.length();
  }
  return true;
}

/* Mirrors a RUN in which fields of different sizes share a unit, and which ends at LIMIT. */
static bool mirror_mixed_run(const vec<tree> &run, HOST_WIDE_INT limit, bool *has_changed)
{
  auto_vec<ccrh_bit_field> fields;
  auto_vec<ccrh_piece> pieces;
  for (unsigned i = 0; i < run.length(); i++)
    fields.safe_push({int_bit_position(run[i]), tree_to_shwi(DECL_SIZE(run[i])), unit_size(run[i]),
                      (int64_t)min_align_of_type(DECL_BIT_FIELD_TYPE(run[i])) * BITS_PER_UNIT});
  pieces.safe_grow(run.length());
  if (!ccrh_cut_into_pieces(fields.address(), fields.length(), limit, pieces.address()))
    return false;
  tree unit = whole_unit(run[0], pieces.last().end - pieces[0].start);
  bool is_piece_wanted = false;
  for (unsigned i = 0; i < run.length(); i++) {
    if (fields[i].position == pieces[i].start)
      is_piece_wanted = is_wanted(run[i]);
    if (!is_piece_wanted)
      continue;
    move_field(run[i], pieces[i].start + pieces[i].end - end_of(run[i]));
    DECL_BIT_FIELD_REPRESENTATIVE(run[i]) = unit;
    *has_changed = true;
  }
  return true;
}

static bool mirror_fields(tree type)
{
  bool has_changed = false, is_in_run = false;
  for (tree first = field_from(TYPE_FIELDS(type)); first; first = field_from(DECL_CHAIN(first))) {
    is_in_run &= DECL_BIT_FIELD_TYPE(first) != NULL_TREE;
    if (!is_bit_field(first))
      continue;
    if (!is_in_run && TREE_CODE(type) == RECORD_TYPE && tree_fits_shwi_p(TYPE_SIZE(type))) {
      auto_vec<tree, 32> run;
      tree next = find_run(first, &run);
      HOST_WIDE_INT limit = next ? int_bit_position(next) : tree_to_shwi(TYPE_SIZE(type));
      is_in_run = true;
      if (!has_only_clear_units(type, run) && mirror_mixed_run(run, limit, &has_changed)) {
        first = run.last();
        continue;
      }
    }
    auto_vec<tree, 32> fields;
    bool is_clear = tree_fits_shwi_p(TYPE_SIZE(type)) && find_unit(type, first, &fields);
    if (!is_clear && is_wanted(first)) {
      error_at(
          DECL_SOURCE_LOCATION(first),
          "bit order %<left%> cannot be honoured here, because these bit-fields do not have "
          "a whole %qT to themselves; give them a smaller type, or fill it with an unnamed field",
          DECL_BIT_FIELD_TYPE(first));
      break;
    }
    if (!is_clear)
      continue;
    if (is_wanted(first)) {
      tree unit = whole_unit(first, unit_size(first));
      HOST_WIDE_INT both_ends = 2 * int_bit_position(first) + unit_size(first);
      for (unsigned i = 0; i < fields.length(); i++) {
        move_field(fields[i], both_ends - end_of(fields[i]));
        DECL_BIT_FIELD_REPRESENTATIVE(fields[i]) = unit;
      }
      has_changed = true;
    }
    first = fields.last();
  }
  return has_changed;
}

static void mirror_once(tree type)
{
  if (RECORD_OR_UNION_TYPE_P(type) &&
      (bool)BYTES_BIG_ENDIAN == (bool)TYPE_REVERSE_STORAGE_ORDER(type) &&
      !mirrored->contains(type) && mirror_fields(type)) {
    mirrored->add(keep_alive(type));
    in_order.safe_push(type);
  }
}

static bool comes_first(tree a, tree b)
{
  return int_bit_position(a) != int_bit_position(b) ? int_bit_position(a) < int_bit_position(b)
                                                    : DECL_UID(a) < DECL_UID(b);
}

/* GCC writes an initialiser out from low addresses to high, in the order of its elements. */
static tree sort_initialiser(tree *node, int *, void *)
{
  tree list = *node;
  if (TREE_CODE(list) == CONSTRUCTOR && !TREE_SIDE_EFFECTS(list) && CONSTRUCTOR_NELTS(list) > 1 &&
      mirrored->contains(TYPE_MAIN_VARIANT(TREE_TYPE(list))))
    std::sort(CONSTRUCTOR_ELTS(list)->begin(), CONSTRUCTOR_ELTS(list)->end(),
              [](const constructor_elt &a, const constructor_elt &b) {
                return comes_first(a.index, b.index);
              });
  return NULL_TREE;
}

/* The optimiser too expects the order of addresses. Other members of a class keep their places. */
static void sort_fields(tree type)
{
  auto_vec<tree> members, fields;
  for (tree member = TYPE_FIELDS(type); member; member = DECL_CHAIN(member)) {
    members.safe_push(member);
    if (TREE_CODE(member) == FIELD_DECL)
      fields.safe_push(member);
  }
  std::sort(fields.begin(), fields.end(), comes_first);
  tree chain = NULL_TREE;
  while (!members.is_empty()) {
    tree member = members.pop();
    member = TREE_CODE(member) == FIELD_DECL ? fields.pop() : member;
    DECL_CHAIN(member) = chain;
    chain = member;
  }
  for (tree variant = type; variant; variant = TYPE_NEXT_VARIANT(variant))
    TYPE_FIELDS(variant) = chain;
}

/* Not earlier, because the front end matches initialisers to fields by the order of the source. */
void sort_mirrored_fields()
{
  if (in_order.is_empty() || seen_error())
    return;
  for (unsigned i = 0; i < in_order.length(); i++)
    if (TREE_CODE(in_order[i]) == RECORD_TYPE)
      sort_fields(in_order[i]);
  symtab_node *node;
  FOR_EACH_SYMBOL (node)
    walk_tree_without_duplicates(VAR_P(node->decl) ? &DECL_INITIAL(node->decl)
                                                   : &DECL_SAVED_TREE(node->decl),
                                 sort_initialiser, NULL);
}

void start_mirroring(bool (*wanted)(tree))
{
  if (mirrored)
    return;
  mirrored = new hash_set<tree>;
  is_wanted = wanted;
  on_type_layout(mirror_once);
}
