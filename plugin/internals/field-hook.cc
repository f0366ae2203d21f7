/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/field-hook.h"

static bool (*previous_layout_p)(const_tree);
static void (*take_field)(const_tree, tree, HOST_WIDE_INT);

static bool has_constant_place(tree field)
{
  return tree_fits_shwi_p(DECL_FIELD_OFFSET(field)) && DECL_SIZE(field) &&
         tree_fits_shwi_p(DECL_SIZE(field));
}

static void offer_next_field(const_tree type)
{
  /* The hook is asked many times for each field, so the search goes on where it stopped. */
  static tree latest;
  static const_tree latest_type;
  if (type != latest_type) {
    latest_type = keep_alive(const_cast<tree>(type));
    latest = NULL_TREE;
  }
  tree earlier = latest, next = latest ? DECL_CHAIN(latest) : TYPE_FIELDS(type);
  for (; next && (TREE_CODE(next) != FIELD_DECL || DECL_FIELD_OFFSET(next));
       next = DECL_CHAIN(next))
    if (TREE_CODE(next) == FIELD_DECL)
      latest = next;
  if (next && latest != earlier && has_constant_place(latest))
    take_field(type, next, int_bit_position(latest) + tree_to_shwi(DECL_SIZE(latest)));
}

static bool layout_p(const_tree type)
{
  if (previous_layout_p(type))
    return true;
  if (maximum_field_alignment && TREE_CODE(type) == RECORD_TYPE)
    offer_next_field(type);
  return false;
}

void before_packed_field(void (*callback)(const_tree, tree, HOST_WIDE_INT))
{
  take_field = callback;
  WRAP_HOOK(targetm.ms_bitfield_layout_p, previous_layout_p, layout_p);
}
