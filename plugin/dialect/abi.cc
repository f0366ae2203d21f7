/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dialect/abi.h"

#include "dialect/calling-convention.h"
#include "dialect/standard-types.h"
#include "support/attributes.h"

#if CCRH_RH850

/* LTO objects hold these values, so none may change its meaning. */
enum abi { GCC_ABI, CCRH_ABI, CCRH_ABI_SHORT_DOUBLE };
static const char *const options_of[] = {"abi=gcc", "abi=ccrh", "abi=ccrh Xdbl_size=4"};

void set_up_abi()
{
  if (running_in_lto1() || !(ccrh_opts.conditions & CCRH_OWN_ABI))
    return;
  use_ccrh_calling_convention();
  use_ccrh_standard_types();
}

static abi abi_of(const symtab_node *node)
{
  uint64_t number = GCC_ABI;
  marked_number(node->decl, ABI_MARK, &number);
  return (abi)number;
}

/* Variables too, since a partition of an LTO link may have nothing else. */
static void mark_symbols(abi chosen)
{
  symtab_node *node;
  FOR_EACH_DEFINED_SYMBOL (node)
    if (abi_of(node) == GCC_ABI)
      mark_number(node->decl, ABI_MARK, chosen);
}

void mark_abi()
{
  if (flag_generate_lto && (ccrh_opts.conditions & CCRH_OWN_ABI))
    mark_symbols(ccrh_opts.conditions & CCRH_SHORT_DOUBLE ? CCRH_ABI_SHORT_DOUBLE : CCRH_ABI);
}

static const symtab_node *first_marked_symbol()
{
  symtab_node *node;
  FOR_EACH_SYMBOL (node)
    if (abi_of(node) != GCC_ABI)
      return node;
  return NULL;
}

/* What the optimiser made after the marking has no mark. */
static void refuse_other_abi(const symtab_node *witness)
{
  symtab_node *node;
  FOR_EACH_DEFINED_SYMBOL (node)
    if (abi_of(node) != abi_of(witness) && !DECL_ARTIFICIAL(node->decl))
      fatal_error(UNKNOWN_LOCATION,
                  "%s was compiled with %qs, but %s with %qs; these options must be the same in "
                  "all files of a program",
                  DECL_SOURCE_FILE(witness->decl), options_of[abi_of(witness)],
                  DECL_SOURCE_FILE(node->decl), options_of[abi_of(node)]);
}

void adopt_marked_abi()
{
  static bool is_done;
  const symtab_node *witness = is_done ? NULL : first_marked_symbol();
  is_done = true;
  if (!witness)
    return;
  if (!flag_ltrans) {
    refuse_other_abi(witness);
    mark_symbols(abi_of(witness));
  }
  if (abi_of(witness) == CCRH_ABI_SHORT_DOUBLE)
    shorten_double();
  use_ccrh_calling_convention();
  reinit_regs();
}

#else

void set_up_abi()
{
  if (ccrh_opts.conditions & CCRH_OWN_ABI)
    error("ccrh option %<abi=ccrh%> needs a GCC for the RH850");
}

#endif
