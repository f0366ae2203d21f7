/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rh850/asm-statements.h"

#if CCRH_RH850

void append_assembly(vec<char> *text, ccrh_span lines)
{
  const char *more = lines.start;
  for (size_t i = 0; i < lines.length; i++) {
    if (more[i] == '\n') {
      text->safe_push(' ');
      text->safe_push(';');
    }
    text->safe_push(more[i]);
  }
}

rtx text_pattern(const char *text)
{
  auto_vec<char> measured;
  append_assembly(&measured, ccrh_span_of(text));
  measured.safe_push('\0');
  return gen_rtx_ASM_INPUT_loc(VOIDmode, ggc_strdup(measured.address()), BUILTINS_LOCATION);
}

bool has_users_assembly()
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    if (!NONDEBUG_INSN_P(insn))
      continue;
    rtx body = extract_asm_operands(PATTERN(insn));
    rtx basic = GET_CODE(PATTERN(insn)) == PARALLEL ? XVECEXP(PATTERN(insn), 0, 0) : PATTERN(insn);
    location_t where = body                           ? ASM_OPERANDS_SOURCE_LOCATION(body)
                       : GET_CODE(basic) == ASM_INPUT ? ASM_INPUT_SOURCE_LOCATION(basic)
                                                      : UNKNOWN_LOCATION;
    if (LOCATION_LOCUS(where) > BUILTINS_LOCATION && !in_system_header_at(where))
      return true;
  }
  return false;
}

static tree string_of(const char *text)
{
  return build_string(strlen(text) + 1, text);
}

tree asm_operand(const char *constraint, tree value)
{
  return build_tree_list(build_tree_list(NULL_TREE, string_of(constraint)), value);
}

tree flag_changing_asm(const char *text, tree outputs, tree inputs, tree clobbers)
{
  /* "cc" means nothing to this back end. */
  clobbers = tree_cons(NULL_TREE, string_of(reg_names[CC_REGNUM]), clobbers);
  tree statement =
      build5(ASM_EXPR, void_type_node, string_of(text), outputs, inputs, clobbers, NULL_TREE);
  ASM_VOLATILE_P(statement) = TREE_SIDE_EFFECTS(statement) = true;
  return statement;
}

tree asm_statement(const char *text, tree outputs, tree inputs, uint32_t registers)
{
  tree clobbers = build_tree_list(NULL_TREE, string_of("memory"));
  for (unsigned number = 0; number < 32; number++)
    if (registers >> number & 1)
      clobbers = tree_cons(NULL_TREE, string_of(reg_names[number]), clobbers);
  return flag_changing_asm(text, outputs, inputs, clobbers);
}

#endif
