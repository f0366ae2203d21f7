/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "addressing/placed-address.h"

#if CCRH_RH850

/* The back end has the three flags below. */
enum { SYMBOL_FLAG_DIRECT = SYMBOL_FLAG_MACH_DEP << 3 };

static const char PC_DATA[] = "*__pc_data";

bool uses_short_access(function *fun)
{
  return marked_context(fun->decl).short_access;
}

const char *for_this_pass(char *text)
{
  const char *copy = ggc_strdup(text);
  free(text);
  return copy;
}

bool has_plain_name(tree decl)
{
  char *name = name_in_assembly(decl);
  bool plain = !ISDIGIT(*name);
  for (const unsigned char *c = (const unsigned char *)name; *c; c++)
    plain &= ISIDNUM(*c) || *c == '.' || *c == '$' || *c >= 0x80;
  free(name);
  return plain;
}

bool may_be_absent(tree decl)
{
  return DECL_WEAK(decl) &&
         (DECL_EXTERNAL(decl) || lookup_attribute("weakref", DECL_ATTRIBUTES(decl)));
}

/* The libraries were not compiled with the program's options. GCC itself declares libgcc's
   functions, and some versions then forget the declaration. */
static bool is_in_library(tree decl)
{
  if (!decl || !DECL_EXTERNAL(decl))
    return !decl;
  return DECL_IN_SYSTEM_HEADER(decl) ||
         (TREE_CODE(decl) == FUNCTION_DECL &&
          (fndecl_built_in_p(decl) || DECL_SOURCE_LOCATION(decl) <= BUILTINS_LOCATION));
}

/* For code that moves itself. In lto1 a definition has replaced the declarations, and their marks.
 */
static bool function_moves(tree decl)
{
  if (is_in_library(decl))
    return false;
  if (const section_info *section = marked_section(decl))
    return section->parts.attribute->base == CCRH_BASE_PC;
  const symtab_node *node = in_lto_p ? symtab_node::get(decl) : NULL;
  return !node || !(node->definition || node->in_other_partition) || marked_context(decl).pic;
}

bool object_moves(tree decl, const function_context *context)
{
  if (!decl || TREE_CODE(decl) == FUNCTION_DECL)
    return context->pic && function_moves(decl);
  if (!VAR_P(decl) || DECL_IN_CONSTANT_POOL(decl))
    return context->pic;
  const section_info *section = marked_section(decl);
  if (!section || !has_plain_name(decl))
    return false;
  ccrh_base base = section->parts.attribute->base;
  return base == CCRH_BASE_PC ? context->pic : base != CCRH_BASE_R0 && context->pid;
}

static bool classify_variable(placed_address *address, const function_context *context)
{
  tree decl = address->variable;
  const section_info *section = marked_section(decl);
  if (!section || !has_plain_name(decl))
    return false;
  address->attribute = section->parts.attribute;
  address->base = address->attribute->base;
  address->moves = object_moves(decl, context);
  return address->moves ||
         (address->base != CCRH_BASE_PC && !may_be_absent(decl) && !is_in_library(decl));
}

bool classify_address(rtx constant, placed_address *address)
{
  rtx symbol, offset;
  split_const(constant, &symbol, &offset);
  if (GET_CODE(symbol) != SYMBOL_REF && GET_CODE(symbol) != LABEL_REF)
    return false;
  function_context context = marked_context(current_function_decl);
  *address = {symbol, INTVAL(offset), CCRH_BASE_PC, context.pic, NULL_TREE, NULL};
  if (GET_CODE(symbol) == SYMBOL_REF && SYMBOL_REF_FUNCTION_P(symbol))
    return object_moves(SYMBOL_REF_DECL(symbol), &context);
  if (GET_CODE(symbol) == LABEL_REF || CONSTANT_POOL_ADDRESS_P(symbol) ||
      TREE_CONSTANT_POOL_ADDRESS_P(symbol) || XSTR(symbol, 0) == PC_DATA)
    return context.pic;
  address->variable = SYMBOL_REF_DECL(symbol);
  return context.short_access && address->variable && classify_variable(address, &context);
}

bool is_inside_variable(const placed_address *address, unsigned size)
{
  if (!address->attribute || address->offset < 0)
    return false;
  tree bytes = DECL_SIZE_UNIT(address->variable);
  /* Of an array with no bound, only what the program reads or writes is known to exist. */
  if (!bytes || !tree_fits_shwi_p(bytes))
    return size > 0 || address->offset == 0;
  return address->offset + MAX(size, 1) <= tree_to_shwi(bytes);
}

unsigned known_alignment(const placed_address *address)
{
  return least_bit_hwi(DECL_ALIGN_UNIT(address->variable) | address->offset);
}

rtx direct_address(rtx base, const placed_address *address)
{
  rtx symbol = shallow_copy_rtx(address->symbol);
  SYMBOL_REF_FLAGS(symbol) |= SYMBOL_FLAG_DIRECT;
  return gen_rtx_LO_SUM(Pmode, base, plus_constant(Pmode, symbol, address->offset));
}

bool is_direct(const placed_address *address)
{
  return address->variable && (SYMBOL_REF_FLAGS(address->symbol) & SYMBOL_FLAG_DIRECT);
}

rtx pc_data_symbol()
{
  return gen_rtx_SYMBOL_REF(Pmode, PC_DATA);
}

#endif
