/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The source calls "memcpy". What GCC makes of a loop, a copy or another call is to a declaration
   of its own, "__builtin_memcpy", and only gets the same name in assembly. */
#include "functions/function-notes.h"

#include "support/attributes.h"

#if CCRH_RH850

extern "C" {
#include "base/c_string.h"
#include "ccrh/function_note.h"
}

/* The symbols that need no note: the source calls them, or they have one already. */
static hash_set<const char *, false, nofree_string_hash> *written;

static bool is_gccs_own(tree function)
{
  return fndecl_built_in_p(function) &&
         starts_with(IDENTIFIER_POINTER(DECL_NAME(function)), "__builtin_");
}

unsigned collect_written_calls(function *fun)
{
  delete written;
  written = NULL;
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
    for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
      tree callee = is_gimple_call(gsi_stmt(at)) ? gimple_call_fndecl(gsi_stmt(at)) : NULL_TREE;
      if (!callee || is_gccs_own(callee) || !DECL_EXTERNAL(callee))
        continue;
      if (!written)
        written = new hash_set<const char *, false, nofree_string_hash>;
      written->add(name_in_assembly(callee));
    }
  return 0;
}

static void write_note(function *fun, ccrh_function_note note)
{
  note.symbol = ccrh_span_of(name_in_assembly(fun->decl));
  fprintf(asm_out_file, "\t%s\n", ccrh_function_note_assembly(&note));
}

static void note_call(function *fun, rtx_insn *call)
{
  rtx memory = XEXP(get_call_rtx_from(call), 0), address = XEXP(memory, 0);
  tree callee = GET_CODE(address) == SYMBOL_REF ? SYMBOL_REF_DECL(address) : MEM_EXPR(memory);
  if (!callee || TREE_CODE(callee) != FUNCTION_DECL || !is_gccs_own(callee))
    return;
  const char *symbol = name_in_assembly(callee);
  if (!written)
    written = new hash_set<const char *, false, nofree_string_hash>;
  if (!written->add(symbol))
    write_note(fun, {{}, CCRH_HAS_ADDED_CALL, 0, ccrh_span_of(symbol)});
}

unsigned write_function_notes(function *fun)
{
  uint64_t channel;
  if (marked_number(fun->decl, CHANNEL_MARK, &channel))
    write_note(fun, {{}, CCRH_HAS_CHANNEL, (uint32_t)channel, {}});
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (CALL_P(insn))
      note_call(fun, insn);
  return 0;
}

/* Under defaults=gcc, code without a pragma stays as GCC makes it. */
bool may_need_notes(function *fun)
{
  return !ccrh_opts.gcc_defaults || has_attribute(fun->decl, SECTION_MARK) ||
         has_attribute(fun->decl, CHANNEL_MARK);
}

#endif
