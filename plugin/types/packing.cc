/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "types/packing.h"

#include "internals/pragma-takeover.h"
#include "preprocess/pragma-reader.h"
#include "support/diagnostics.h"

/* In bytes, 0 for no limit. */
enum { BY_OPTION = -1 };

struct pushed_packing {
  int packing;
  tree id;
};

static int packing = BY_OPTION;
static vec<pushed_packing> pushed;
static void (*previous_insert_attributes)(tree, tree *);

/* The C library was built without Xpack, so its structures must not change. */
static void apply_packing(bool with_option)
{
  int by_option = with_option && ccrh_opts.pack ? ccrh_opts.pack : initial_max_fld_align;
  maximum_field_alignment = (packing == BY_OPTION ? by_option : packing) * BITS_PER_UNIT;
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
  if (pack->action == ccrh_pack::CCRH_PACK_POP)
    pop(where, id);
  else if (pack->action == ccrh_pack::CCRH_PACK_PUSH)
    pushed.safe_push({packing, id});
  else
    packing = BY_OPTION;
  if (pack->has_alignment)
    packing = pack->alignment;
  apply_packing(true);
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

/* The front ends pass each structure through here before they lay it out. */
static void insert_attributes(tree node, tree *attributes)
{
  previous_insert_attributes(node, attributes);
  if (RECORD_OR_UNION_TYPE_P(node) && packing == BY_OPTION)
    apply_packing(!is_written_in_system_header(input_location));
}

void watch_pack_pragmas()
{
  if (!flag_preprocess_only)
    take_over_pragma("pack", read_pack);
  if (ccrh_opts.pack)
    WRAP_HOOK(targetm.insert_attributes, previous_insert_attributes, insert_attributes);
}

void end_packing_by_option()
{
  if (ccrh_opts.pack)
    apply_packing(false);
}
