/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC has one limit for the alignment of members, which it reads at a structure's closing brace.
   The pragmas set that limit. Just before a layout it is set again, to what held at the opening
   brace, and the structure is noted if its bit-fields follow CC-RH's rules. */
#include "types/packing.h"

#include "internals/field-hook.h"
#include "internals/open-structures.h"
#include "internals/pragma-takeover.h"
#include "preprocess/pragma-reader.h"
#include "support/diagnostics.h"

extern "C" {
#include "ccrh/bit_fields.h"
}

enum { BY_OPTION = -1 };

struct packing_state {
  int bytes;    /* 0 for no limit, or BY_OPTION */
  bool is_ccrh; /* whether the pragma had CC-RH's meaning */
};

struct pushed_packing {
  packing_state packing;
  tree id;
};

struct packing_change {
  packing_state before;
  location_t location;
};

static packing_state packing = {BY_OPTION, false};
static vec<pushed_packing> pushed;
static vec<packing_change> changes; /* one for each mark of open-structures.h */
static int latest_ccrh_change = -1;
static bool is_limit_borrowed;
static void (*previous_insert_attributes)(tree, tree *);

/* Whether a structure follows CC-RH's rules, by the location that it shares with its instances. */
typedef hash_map<int_hash<location_t, UNKNOWN_LOCATION, BUILTINS_LOCATION>, bool> location_map;
static location_map *follows_ccrh;

static void watch_layouts();

/* The C library was built without Xpack, so its structures must not change. */
static packing_state resolve(packing_state state, bool with_option)
{
  if (state.bytes != BY_OPTION)
    return state;
  if (with_option && ccrh_opts.pack)
    return {(int)ccrh_opts.pack, true};
  return {(int)initial_max_fld_align, false};
}

static void apply_packing(packing_state state, bool with_option)
{
  maximum_field_alignment = resolve(state, with_option).bytes * BITS_PER_UNIT;
}

static void pop(location_t where, tree id)
{
  unsigned count = pushed.length();
  while (id && count && pushed[count - 1].id != id)
    count--;
  /* Like GCC, which takes the latest one instead of a name that it does not know. */
  if (!count) {
    warning_at(where, OPT_Wpragmas, "%<#pragma pack(pop)%> has no matching %<push%>");
    count = pushed.length();
  }
  if (count) {
    packing = pushed[count - 1].packing;
    pushed.truncate(count - 1);
  }
}

static void obey(location_t where, const ccrh_pack *pack)
{
  tree id = pack->id.length
                ? keep_alive(get_identifier_with_length(pack->id.start, pack->id.length))
                : NULL_TREE;
  bool is_ccrh = pack->is_bare || (in_ccrh_dialect() && !is_written_in_system_header(where));
  if (is_ccrh)
    latest_ccrh_change = (int)changes.length();
  changes.safe_push({packing, where});
  watch_layouts();
  mark_moment();
  if (pack->action == ccrh_pack::CCRH_PACK_POP)
    pop(where, id);
  else if (pack->action == ccrh_pack::CCRH_PACK_PUSH)
    pushed.safe_push({packing, id});
  else
    packing = {BY_OPTION, false};
  if (pack->has_alignment)
    packing = {(int)pack->alignment, is_ccrh};
  apply_packing(packing, true);
}

static void read_pack(cpp_reader *)
{
  location_t where = input_location;
  auto_vec<char> text;
  tree value;
  for (cpp_ttype type; (type = pragma_lex(&value)) != CPP_EOF;) {
    char number[32];
    const char *word = type == CPP_NAME ? IDENTIFIER_POINTER(value) : cpp_type2name(type, 0);
    if (type == CPP_NUMBER && tree_fits_uhwi_p(value)) {
      snprintf(number, sizeof number, HOST_WIDE_INT_PRINT_UNSIGNED, tree_to_uhwi(value));
      word = number;
    } else if (type != CPP_NAME && type > CPP_LAST_PUNCTUATOR) {
      return error_at(where, "%<#pragma pack%> takes only whole numbers and names");
    }
    if (!text.is_empty())
      text.safe_push(' ');
    while (*word)
      text.safe_push(*word++);
  }
  text.safe_push('\0');

  ccrh_pack pack;
  ccrh_problem problem;
  if (!ccrh_parse_pack_pragma(text.address(), &pack, &problem))
    return report_error(where, &problem);
  ccrh_pragma_seen |= pack.is_bare;
  if (flag_pack_struct)
    warning_at(where, OPT_Wpragmas, "%<#pragma pack%> has no effect with %<-fpack-struct%>");
  else
    obey(where, &pack);
}

static location_t location_of_structure(const_tree type)
{
  return TYPE_STUB_DECL(type) ? get_pure_location(DECL_SOURCE_LOCATION(TYPE_STUB_DECL(type)))
                              : UNKNOWN_LOCATION;
}

static void align_bit_field(const_tree type, tree field, HOST_WIDE_INT position)
{
  location_t where = location_of_structure(type);
  const bool *is_ccrh = where > BUILTINS_LOCATION ? follows_ccrh->get(where) : NULL;
  if (!is_ccrh || !*is_ccrh || !DECL_BIT_FIELD(field) || DECL_PACKED(field) ||
      TREE_TYPE(field) == error_mark_node)
    return;
  ccrh_bit_field bits = {position, tree_to_shwi(DECL_SIZE(field)),
                         tree_to_shwi(TYPE_SIZE(TREE_TYPE(field))),
                         (int64_t)min_align_of_type(TREE_TYPE(field)) * BITS_PER_UNIT};
  unsigned boundary = ccrh_bit_field_boundary(&bits, maximum_field_alignment);
  if (boundary > DECL_ALIGN(field))
    SET_DECL_ALIGN(field, boundary);
}

static void note_rules(tree type, bool is_ccrh)
{
  if (is_ccrh && !follows_ccrh) {
    follows_ccrh = new location_map;
    before_packed_field(align_bit_field);
  }
  if (follows_ccrh && location_of_structure(type) > BUILTINS_LOCATION)
    follows_ccrh->put(location_of_structure(type), is_ccrh);
}

static void prepare_layout(tree type)
{
  bool with_option = !is_written_in_system_header(input_location);
  packing_state state = resolve(packing, with_option);
  int first = first_mark_within(type);
  bool has_inner_pragma = first >= 0 && first <= latest_ccrh_change;
  if (has_inner_pragma) {
    packing_state opening = resolve(changes[first].before, with_option);
    if (opening.bytes != state.bytes)
      warning_at(changes[first].location, OPT_Wpragmas,
                 "%<#pragma pack%> within the braces of %qT does not change its own packing", type);
    state = opening;
  }
  if (has_inner_pragma || is_limit_borrowed || (ccrh_opts.pack && packing.bytes == BY_OPTION))
    apply_packing(state, with_option);
  is_limit_borrowed = has_inner_pragma;
  note_rules(type, state.is_ccrh);
}

/* The front ends pass each structure through here before they lay it out. */
static void insert_attributes(tree node, tree *attributes)
{
  previous_insert_attributes(node, attributes);
  if (RECORD_OR_UNION_TYPE_P(node) && !COMPLETE_TYPE_P(node))
    prepare_layout(node);
}

/* Not before something is packed, since every declaration passes through the hook too. */
static void watch_layouts()
{
  if (!previous_insert_attributes)
    WRAP_HOOK(targetm.insert_attributes, previous_insert_attributes, insert_attributes);
}

void watch_pack_pragmas()
{
  if (flag_preprocess_only)
    return;
  take_over_pragma("pack", read_pack);
  if (ccrh_opts.pack)
    watch_layouts();
}

void finish_packed_type(tree type)
{
  note_mentioned_structure(type);
  if (is_limit_borrowed)
    apply_packing(packing, true);
  is_limit_borrowed = false;
}

void end_packing_by_option()
{
  if (ccrh_opts.pack)
    apply_packing(packing, false);
}
