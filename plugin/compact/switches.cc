/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The back end has a pattern for the instruction, but never uses it, and cannot print its table.

       shl 2, r10; mov .L4, r11; add r11, r10
       ld.w 0[r10], r10; add r11, r10; jmp [r10]        =>      switch r10
       .L4: .long .L5-.L4 ...                                   .L4: .hword (.L5-.L4)/2 ...

   An entry reaches 64 KiB. In a function that might come near that, it leads to a jr. */
#include "compact/switches.h"

#include "compact/compact.h"
#include "compact/machine-insn.h"
#include "rh850/asm-statements.h"
#include "sections/code-options.h"

#if CCRH_RH850

enum { MOST_CASES = 4096, MOST_NEAR_BYTES = 32 * 1024 };

/* GCC takes the size of an entry from the mode of the table. */
static const machine_mode NEAR_TABLE = E_HImode, FAR_TABLE = E_DImode;

bool may_use_switch(function *fun)
{
  return is_compact(fun) && code_options_of(fun->decl).may_use_switch &&
         JUMP_TABLES_IN_TEXT_SECTION;
}

/* The first instruction of the back end's dispatch. */
static rtx_insn *find_scaling(rtx_insn *jump)
{
  for (rtx_insn *insn = jump; (insn = previous_in_block(insn));) {
    rtx set = single_set(insn);
    if (set && GET_CODE(SET_SRC(set)) == ASHIFT && SET_DEST(set) == XEXP(SET_SRC(set), 0) &&
        SET_DEST(set) == SET_SRC(single_set(jump)))
      return insn;
  }
  return NULL;
}

unsigned introduce_switches(function *fun)
{
  basic_block block;
  FOR_EACH_BB_FN (block, fun) {
    rtx_insn *jump = BB_END(block), *label, *first;
    rtx_jump_table_data *table;
    if (!tablejump_p(jump, &label, &table) || GET_NUM_ELEM(table->get_labels()) > MOST_CASES ||
        !(first = find_scaling(jump)))
      continue;
    replace_pattern(jump, gen_switch(SET_DEST(single_set(first)), label));
    for (rtx_insn *insn = NULL; insn != first;)
      delete_insn(insn = previous_in_block(jump));
    LABEL_NUSES(label)++; /* the pattern names it twice */
  }
  return 0;
}

static rtx_jump_table_data *table_of_switch(rtx_insn *insn)
{
  rtx_jump_table_data *table;
  return tablejump_p(insn, NULL, &table) && GET_CODE(PATTERN(insn)) == SET ? table : NULL;
}

/* Never too little. */
static unsigned estimate_size()
{
  unsigned bytes = 0;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (rtx_jump_table_data *table = dyn_cast<rtx_jump_table_data *>(insn))
      bytes += GET_NUM_ELEM(table->get_labels()) * UNITS_PER_WORD;
    else if (NONDEBUG_INSN_P(insn))
      bytes += get_attr_length(insn);
  return bytes;
}

unsigned size_switch_tables(function *)
{
  unsigned bytes = 0;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (rtx_jump_table_data *table = table_of_switch(insn)) {
      bytes = bytes ? bytes : estimate_size();
      PUT_MODE(PATTERN(table), bytes <= MOST_NEAR_BYTES ? NEAR_TABLE : FAR_TABLE);
    }
  return 0;
}

static void append(vec<char> *text, char *more)
{
  append_assembly(text, ccrh_span_of(more));
  free(more);
}

static void spell_switch(vec<char> *text, rtx_insn *jump, rtx_jump_table_data *table)
{
  rtx entry = XEXP(XEXP(SET_SRC(PATTERN(jump)), 0), 0), index = XEXP(XEXP(XEXP(entry, 0), 0), 0);
  int start = CODE_LABEL_NUMBER(JUMP_LABEL(jump));
  append(text, xasprintf("switch %s\n.L%d:", reg_names[REGNO(index)], start));
  rtvec targets = table->get_labels();
  int count = GET_NUM_ELEM(targets);
  bool is_far = table->get_data_mode() == FAR_TABLE;
  for (int i = 0; is_far && i < count; i++)
    append(text, xasprintf("\n\t.hword %d", count + 2 * i));
  for (int i = 0; i < count; i++) {
    int target = CODE_LABEL_NUMBER(label_ref_label(RTVEC_ELT(targets, i)));
    if (is_far)
      append(text, xasprintf("\n\tjr .L%d", target));
    else
      append(text, xasprintf("\n\t.hword (.L%d-.L%d)/2", target, start));
  }
}

/* The table joins the instruction, so that no padding can come between them. */
unsigned emit_switch_tables(function *)
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (rtx_jump_table_data *table = table_of_switch(insn)) {
      auto_vec<char> text;
      spell_switch(&text, insn, table);
      remove_insn(JUMP_LABEL_AS_INSN(insn));
      remove_insn(table);
      JUMP_LABEL(insn) = NULL_RTX;
      replace_pattern(insn, gen_rtx_ASM_INPUT_loc(VOIDmode,
                                                  ggc_alloc_string(text.address(), text.length()),
                                                  BUILTINS_LOCATION));
    }
  return 0;
}

#endif
