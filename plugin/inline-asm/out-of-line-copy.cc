/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "inline-asm/out-of-line-copy.h"

#include "inline-asm/body-statement.h"
#include "rh850/asm-statements.h"
#include "support/attributes.h"

#if CCRH_RH850

#define HEADING "# inline_asm\n"

/* CC-RH lets a function change r2. GCC does not, except under abi=ccrh or -mno-app-regs. */
enum { DISPUTED_REGNUM = 2, FIRST_SPARE = 12, LAST_SPARE = 19 };

static unsigned spare_register(const ccrh_assembly *assembly)
{
  for (unsigned number = FIRST_SPARE; !assembly->leaves && number <= LAST_SPARE; number++)
    if (!(assembly->registers >> number & 1))
      return number;
  return 0;
}

gimple_seq build_asm_copy(tree function, const asm_body *body)
{
  char before[64] = HEADING, after[64] = "\tjmp [lp]";
  bool changes_r2 = (body->assembly.registers >> DISPUTED_REGNUM & 1) &&
                    !fixed_regs[DISPUTED_REGNUM] && !ccrh_opts.own_abi;
  unsigned spare = spare_register(&body->assembly);
  if (changes_r2 && spare) {
    snprintf(before, sizeof before, HEADING "\tmov r2, r%u\n", spare);
    snprintf(after, sizeof after, "\tmov r%u, r2\n\tjmp [lp]", spare);
  } else if (changes_r2) {
    warning_at(body->location, OPT_Wpragmas,
               "%qD may change r2, which its callers expect to be kept; compile the program with "
               "ccrh option %<abi=ccrh%>, or with %<-mno-app-regs%>",
               function);
  }
  mark_number(function, COPY_MARK, 0);
  return lower_statements(body_statement(body, before, after, NULL_TREE, 0), body->location);
}

static bool is_body(rtx_insn *insn)
{
  rtx operands = NONJUMP_INSN_P(insn) ? extract_asm_operands(PATTERN(insn)) : NULL_RTX;
  return operands && strncmp(ASM_OPERANDS_TEMPLATE(operands), HEADING, strlen(HEADING) - 1) == 0;
}

unsigned strip_frame_of_asm_copy(function *)
{
  for (rtx_insn *insn = get_insns(), *next; insn; insn = next) {
    next = NEXT_INSN(insn);
    if (is_body(insn))
      emit_barrier_after(insn);
    else if (INSN_P(insn) || BARRIER_P(insn) || LABEL_P(insn))
      remove_insn(insn);
  }
  return 0;
}

bool is_asm_copy(function *fun)
{
  return marked_number(fun->decl, COPY_MARK, NULL);
}

#else

gimple_seq build_asm_copy(tree, const asm_body *body)
{
  return trap_in_place_of(body);
}

#endif
