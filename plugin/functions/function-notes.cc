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
typedef hash_set<const char *, false, nofree_string_hash> symbol_set;
static symbol_set *written;

/* Returns FUNCTION's symbol, which the set now owns, or null if it was there already. */
static const char *add_written(tree function)
{
  if (!written)
    written = new symbol_set;
  char *symbol = name_in_assembly(function);
  if (!written->add(symbol))
    return symbol;
  free(symbol);
  return NULL;
}

static void forget_written()
{
  if (!written)
    return;
  for (const char *symbol : *written)
    free(const_cast<char *>(symbol));
  delete written;
  written = NULL;
}

static bool is_gccs_own(tree function)
{
  return fndecl_built_in_p(function) &&
         starts_with(IDENTIFIER_POINTER(DECL_NAME(function)), "__builtin_");
}

unsigned collect_written_calls(function *fun)
{
  forget_written();
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
    for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
      tree callee = is_gimple_call(gsi_stmt(at)) ? gimple_call_fndecl(gsi_stmt(at)) : NULL_TREE;
      if (callee && !is_gccs_own(callee) && DECL_EXTERNAL(callee))
        add_written(callee);
    }
  return 0;
}

static void write_note(function *fun, ccrh_function_note note)
{
  char *symbol = name_in_assembly(fun->decl);
  note.symbol = ccrh_span_of(symbol);
  fprintf(asm_out_file, "\t%s\n", ccrh_function_note_assembly(&note));
  free(symbol);
}

static void note_call(function *fun, rtx_insn *call)
{
  rtx memory = XEXP(get_call_rtx_from(call), 0), address = XEXP(memory, 0);
  tree callee = GET_CODE(address) == SYMBOL_REF ? SYMBOL_REF_DECL(address) : MEM_EXPR(memory);
  if (!callee || TREE_CODE(callee) != FUNCTION_DECL || !is_gccs_own(callee))
    return;
  if (const char *symbol = add_written(callee))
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
