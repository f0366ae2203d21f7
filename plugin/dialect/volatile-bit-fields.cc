/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An I/O register must be accessed with the width of the field's declared type. GCC chooses a width
   late, and even -fstrict-volatile-bitfields yields to C11's memory model. So each access is
   spelled out here, before any optimisation, as plain volatile loads and stores, which no pass
   changes:

       R.f = v;      becomes      t = *(volatile short *)&R;
                                  *(volatile short *)&R = (t & ~MASK) | (v << SHIFT & MASK);

   Where packing leaves the structure less aligned than that type, the unit is as wide as the
   alignment allows. A constant stored in one bit of a byte type is a bit instruction. */
#include "dialect/volatile-bit-fields.h"

#include "builtins.h"
#include "dialect/bit-stores.h"
#include "support/statements.h"

/* The units of memory that hold a field. Only a packed or a long long field has more than one. */
struct field_units {
  tree object_address, unit_type;
  unsigned HOST_WIDE_INT start, end; /* of the field, in bits from the object */
  unsigned width;                    /* of a unit, in bits */
};

/* The part of a field in one unit. */
struct field_part {
  tree unit;
  unsigned shift_in_unit, shift_in_field;
  tree mask; /* in the unit */
};

static bool is_volatile_bit_field(tree reference)
{
  if (TREE_CODE(reference) != COMPONENT_REF || !TREE_THIS_VOLATILE(reference))
    return false;
  tree field = TREE_OPERAND(reference, 1), base = get_base_address(reference);
  return DECL_BIT_FIELD_TYPE(field) && tree_fits_shwi_p(bit_position(field)) &&
         !reverse_storage_order_for_component_p(reference) &&
         !(VAR_P(base) && DECL_HARD_REGISTER(base));
}

static tree evaluate_once(tree value, tree *statements)
{
  if (is_gimple_min_invariant(value))
    return value;
  tree copy = create_tmp_var(TYPE_MAIN_VARIANT(TREE_TYPE(value)));
  append_to_statement_list(build2(MODIFY_EXPR, TREE_TYPE(copy), copy, value), statements);
  return copy;
}

static unsigned declared_width(tree reference)
{
  return tree_to_uhwi(TYPE_SIZE(DECL_BIT_FIELD_TYPE(TREE_OPERAND(reference, 1))));
}

static field_units units_of(tree reference, tree *statements)
{
  tree object = TREE_OPERAND(reference, 0), field = TREE_OPERAND(reference, 1);
  unsigned alignment = MIN(TYPE_ALIGN(TREE_TYPE(object)), get_object_alignment(object));
  unsigned width = MIN(MIN(declared_width(reference), BITS_PER_WORD), alignment);
  unsigned HOST_WIDE_INT start = int_bit_position(field);
  mark_addressable(object);
  return {evaluate_once(build_fold_addr_expr(unshare_expr(object)), statements),
          build_nonstandard_integer_type(width, true), start,
          start + tree_to_uhwi(DECL_SIZE(field)), width};
}

static field_part part_at(const field_units *units, unsigned HOST_WIDE_INT unit_start)
{
  /* As through a pointer to char, it may alias anything. */
  tree offset = build_int_cst(build_pointer_type(char_type_node), unit_start / BITS_PER_UNIT);
  tree unit = fold_build2(MEM_REF, build_qualified_type(units->unit_type, TYPE_QUAL_VOLATILE),
                          unshare_expr(units->object_address), offset);
  TREE_THIS_VOLATILE(unit) = TREE_SIDE_EFFECTS(unit) = true;
  unsigned HOST_WIDE_INT first = MAX(units->start, unit_start),
                         end = MIN(units->end, unit_start + units->width);
  wide_int mask = wi::shifted_mask(first - unit_start, end - first, false, units->width);
  return {unit, (unsigned)(first - unit_start), (unsigned)(first - units->start),
          wide_int_to_tree(units->unit_type, mask)};
}

static tree shifted(tree_code direction, tree value, unsigned bits)
{
  return fold_build2(direction, TREE_TYPE(value), value, build_int_cst(integer_type_node, bits));
}

static tree combined(tree_code operation, tree a, tree b)
{
  return fold_build2(operation, TREE_TYPE(a), a, b);
}

static tree read_field(tree target, tree reference)
{
  tree statements = NULL_TREE,
       type = build_nonstandard_integer_type(declared_width(reference), true);
  field_units units = units_of(reference, &statements);
  tree value = build_zero_cst(type);
  for (auto at = ROUND_DOWN(units.start, (unsigned HOST_WIDE_INT)units.width); at < units.end;
       at += units.width) {
    field_part part = part_at(&units, at);
    tree bits = shifted(RSHIFT_EXPR, evaluate_once(part.unit, &statements), part.shift_in_unit);
    value = combined(BIT_IOR_EXPR, value,
                     shifted(LSHIFT_EXPR, fold_convert(type, bits), part.shift_in_field));
  }
  /* The field's own type has just its bits, so the conversion drops the neighbours. */
  value = fold_convert(TREE_TYPE(target), fold_convert(TREE_TYPE(reference), value));
  append_to_statement_list(build2(MODIFY_EXPR, TREE_TYPE(target), target, value), &statements);
  return statements;
}

static tree store_in_unit(const field_part *part, tree value, tree *statements)
{
  tree type = TREE_TYPE(part->mask);
  tree bits = fold_convert(type, shifted(RSHIFT_EXPR, value, part->shift_in_field));
  if (!integer_all_onesp(part->mask)) {
    tree old = evaluate_once(unshare_expr(part->unit), statements);
    bits = combined(
        BIT_IOR_EXPR, combined(BIT_AND_EXPR, old, fold_build1(BIT_NOT_EXPR, type, part->mask)),
        combined(BIT_AND_EXPR, shifted(LSHIFT_EXPR, bits, part->shift_in_unit), part->mask));
  }
  return build2(MODIFY_EXPR, type, part->unit, bits);
}

static tree write_field(tree reference, tree value)
{
  tree statements = NULL_TREE;
  field_units units = units_of(reference, &statements);
  value = fold_convert(build_nonstandard_integer_type(declared_width(reference), true), value);
  for (auto at = ROUND_DOWN(units.start, (unsigned HOST_WIDE_INT)units.width); at < units.end;
       at += units.width) {
    field_part part = part_at(&units, at);
    tree store = NULL_TREE;
    if (TREE_CODE(value) == INTEGER_CST && units.end - units.start == 1 &&
        declared_width(reference) == BITS_PER_UNIT)
      store = build_bit_store(part.unit, part.shift_in_unit, TREE_INT_CST_LOW(value) & 1);
    append_to_statement_list(store ? store : store_in_unit(&part, value, &statements), &statements);
  }
  return statements;
}

static tree visit(gimple_stmt_iterator *position, bool *, walk_stmt_info *)
{
  gimple *statement = gsi_stmt(*position);
  if (!gimple_assign_single_p(statement))
    return NULL_TREE;
  tree target = gimple_assign_lhs(statement), source = gimple_assign_rhs1(statement);
  tree replacement = is_volatile_bit_field(source)   ? read_field(target, source)
                     : is_volatile_bit_field(target) ? write_field(target, source)
                                                     : NULL_TREE;
  if (replacement) {
    gsi_insert_seq_before(position, lower_statements(replacement, gimple_location(statement)),
                          GSI_SAME_STMT);
    gsi_replace(position, gimple_build_nop(), false);
  }
  return NULL_TREE;
}

unsigned spell_out_volatile_bit_fields(function *fun)
{
  gimple_seq body = gimple_body(fun->decl);
  walk_stmt_info walk = {};
  walk_gimple_seq_mod(&body, visit, NULL, &walk);
  return 0;
}

bool has_strict_bit_fields(function *)
{
  return flag_strict_volatile_bitfields > 0 && !BYTES_BIG_ENDIAN && !seen_error();
}
