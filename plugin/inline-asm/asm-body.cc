/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "inline-asm/asm-body.h"

#include "support/watched-names.h"

tree c_name_of(ccrh_span symbol)
{
  return symbol.length > 1 && *symbol.start == '_'
             ? identifier_of({symbol.start + 1, symbol.length - 1})
             : NULL_TREE;
}

static void watch_symbols(const ccrh_assembly *assembly)
{
  ccrh_span symbol;
  for (const char *rest = assembly->text; ccrh_next_symbol(&rest, &symbol);)
    if (!ccrh_find_label(assembly, symbol) && c_name_of(symbol))
      watch_name(c_name_of(symbol), true);
}

static bool uses_gcc_abi()
{
#if CCRH_RH850
  return TARGET_GCC_ABI;
#else
  return false;
#endif
}

const asm_body *translate_body(const char *text, location_t location,
                               uint64_t (*locate)(void *, unsigned, unsigned), void *context)
{
  asm_body *body = XCNEW(asm_body);
  body->location = location;
  ccrh_assembly_options options = {};
  options.is_body = true;
  options.gcc_abi = uses_gcc_abi();
  options.cpu = ccrh_opts.cpu;
  options.conditions = ccrh_opts.conditions;
  options.locate = locate;
  options.context = context;
  ccrh_translate_assembly({NULL, ccrh_span_of(xstrdup(text))}, &options, &body->assembly);
  watch_symbols(&body->assembly);
  return body;
}

gimple_seq trap_in_place_of(const asm_body *body)
{
  gcall *trap = gimple_build_call(builtin_decl_explicit(BUILT_IN_TRAP), 0);
  gimple_set_location(trap, body->location);
  return gimple_seq_alloc_with_stmt(trap);
}
