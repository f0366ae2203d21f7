/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Until now an instruction has named the real variable. This pass picks the shortest form that
   reaches the variable's whole section, and names the offset symbol that the link will define:

       (set (reg r10) (mem (lo_sum (reg gp) "x")))
   =>  (set (reg r10) (mem (lo_sum (reg gp) "_x.0.gp16h.ccrh_offset")))

   A form that the back end cannot print, or to which GNU as would give the wrong relocation,
   becomes an asm with a relocation of its own:

   =>  (set (reg r10) (asm ".Lccrh_access0: sld.w 0[ep],r10"))

   An address that should move, and that is still absolute after this, is an error. */
#include "addressing/access-emit.h"

#include "rh850/access-insn.h"
#include "addressing/offset-symbols.h"

#if CCRH_RH850

static unsigned base_register(const placed_address *address)
{
  /* Only an LTO link can get here with this option. */
  if (address->base == CCRH_BASE_EP && TARGET_EP && !seen_error())
    error("%qD counts from ep, which %<-mep%> and %<-mspace%> let GCC change", address->variable);

  return address->base == CCRH_BASE_GP   ? GP_REGNUM
         : address->base == CCRH_BASE_EP ? EP_REGNUM
                                         : ZERO_REGNUM;
}

static void replace_by_text(rtx_insn *insn, rtx output, char *text)
{
  replace_pattern(insn, assembly_pattern(text, output, NULL_RTX));
  free(text);
}

static rtx low_half(unsigned base, const char *offset)
{
  rtx symbol = gen_rtx_SYMBOL_REF(Pmode, for_this_pass(concat("*", offset, NULL)));
  return gen_rtx_LO_SUM(Pmode, gen_rtx_REG(Pmode, base), symbol);
}

/* Returns a label for the instruction. The directive stands apart so that it adds no length. */
static const char *relocate_by_hand(unsigned position, ccrh_relocation type, const char *value)
{
  static unsigned count;
  static char label[32];
  fprintf(asm_out_file, "\t.reloc .Lccrh_access%u+%u, %s, %s\n", count, position,
          ccrh_relocation_name(type, TARGET_GCC_ABI), value);
  snprintf(label, sizeof label, ".Lccrh_access%u: ", count++);
  return label;
}

static void write_access(rtx_insn *insn, const access_insn *found, ccrh_form_id form, unsigned base,
                         const char *offset)
{
  unsigned length = ccrh_form_length(form);
  if (length == 4 && ccrh_can_use_lo(found->access)) {
    *found->memory = replace_equiv_address_nv(*found->memory, low_half(base, offset));
    return;
  }

  const char *label = "", *displacement = "0", *padding = "";
  if (length == 2) {
    label = relocate_by_hand(0, CCRH_RELOCATE_BYTE, offset);
  } else if (length == 4) {
    label = relocate_by_hand(2, CCRH_RELOCATE_LOW_HALF, offset);
  } else {
    displacement = for_this_pass(concat("lo23(", offset, ")", NULL));
    padding = " ;"; /* an empty statement, which makes GCC allow for 8 bytes */
  }
  const char *place = for_this_pass(concat(displacement, "[", reg_names[base], "]", NULL));
  const char bit[] = {(char)('0' + found->bit % 8), '\0'};
  const char *data = !found->operand         ? bit
                     : REG_P(found->operand) ? reg_names[REGNO(found->operand)]
                                             : reg_names[ZERO_REGNUM];
  bool is_load = found->access.operation < CCRH_STORE;
  replace_by_text(insn, is_load ? found->operand : NULL_RTX,
                  xasprintf("%s%s %s,%s%s", label, ccrh_mnemonic(found->access, form),
                            is_load ? place : data, is_load ? data : place, padding));
}

static const char *absolute_text(const placed_address *address)
{
  char *name = name_in_assembly(address->variable), offset[16];
  snprintf(offset, sizeof offset, "%+d", (int)address->offset);
  const char *text = for_this_pass(concat(name, offset, NULL));
  free(name);
  return text;
}

static void emit_access(rtx_insn *insn, const access_insn *found)
{
  rtx sum = XEXP(*found->memory, 0);
  placed_address address;
  if (GET_CODE(sum) != LO_SUM || !classify_address(XEXP(sum, 1), &address) || !address.attribute)
    return;
  unsigned base = REGNO(XEXP(sum, 0));
  if (is_direct(&address)) {
    ccrh_form_id form =
        ccrh_direct_form(address.attribute, found->access, known_alignment(&address));
    if (form != CCRH_FORMS)
      write_access(insn, found, form, address.base == CCRH_BASE_PC ? base : base_register(&address),
                   offset_symbol(&address, form));
  } else if (address.moves || !ccrh_can_use_lo(found->access)) {
    write_access(insn, found, CCRH_FORM_32, base,
                 address.moves ? offset_symbol(&address, CCRH_FORM_32) : absolute_text(&address));
  }
}

static bool is_relative_to_register(rtx constant, placed_address *address)
{
  return classify_address(constant, address) && address->base != CCRH_BASE_PC;
}

/* Neither movhi nor movea changes the flags, which may be live here. */
static void emit_address(rtx_insn *insn, rtx target, rtx source)
{
  bool is_high = GET_CODE(source) == HIGH;
  placed_address address;
  if (!is_relative_to_register(is_high ? XEXP(source, 0) : source, &address))
    return;
  const char *base = reg_names[base_register(&address)], *result = reg_names[REGNO(target)];
  if (!is_high && address.attribute->bits <= 16 && is_inside_variable(&address, 0))
    return replace_by_text(
        insn, target,
        xasprintf("movea lo(%s),%s,%s", offset_symbol(&address, CCRH_FORM_16), base, result));
  /* The allocator may have put a high half into a plain move, which the back end cannot print. */
  if (!address.moves)
    return replace_pattern(insn, PATTERN(insn));
  const char *offset = offset_symbol(&address, CCRH_FORM_32);
  replace_by_text(insn, target,
                  is_high ? xasprintf("movhi hi(%s),%s,%s", offset, base, result)
                          : xasprintf("movhi hi(%s),%s,%s\n\tmovea lo(%s),%s,%s", offset, base,
                                      result, offset, result, result));
}

/* Completes what emit_address began, wherever the register allocator has put the other half. */
static void emit_low_halves(rtx_insn *insn)
{
  placed_address address;
  subrtx_ptr_iterator::array_type array;
  FOR_EACH_SUBRTX_PTR (i, array, &PATTERN(insn), NONCONST) {
    rtx sum = **i;
    if (sum && GET_CODE(sum) == LO_SUM && is_relative_to_register(XEXP(sum, 1), &address) &&
        address.moves && !is_direct(&address)) {
      **i = low_half(REGNO(XEXP(sum, 0)), offset_symbol(&address, CCRH_FORM_32));
      i.skip_subrtxes();
    }
  }
}

static void refuse(rtx_insn *insn, const placed_address *address)
{
  error_at(INSN_LOCATION(insn),
           "the ccrh plugin cannot address %qD in this instruction; copy its address to a "
           "%<volatile%> pointer first",
           address->variable ? address->variable : current_function_decl);
}

/* In an instruction that ccrh_can_use_lo knows nothing of, such as an asm. */
static void refuse_bytes_at_low_halves(rtx_insn *insn)
{
  placed_address address;
  subrtx_var_iterator::array_type array;
  FOR_EACH_SUBRTX_VAR (i, array, PATTERN(insn), NONCONST)
    if (*i && MEM_P(*i) && GET_MODE(*i) == QImode && GET_CODE(XEXP(*i, 0)) == LO_SUM &&
        is_relative_to_register(XEXP(XEXP(*i, 0), 1), &address))
      refuse(insn, &address);
}

/* Whatever is left would be assembled as an absolute address. */
static void refuse_leftovers(rtx_insn *insn)
{
  /* A call counts from the pc, and an asm that asks for a constant gets one. */
  bool takes_constants = !NONJUMP_INSN_P(insn) || asm_noperands(PATTERN(insn)) >= 0;
  placed_address address;
  subrtx_var_iterator::array_type array;
  FOR_EACH_SUBRTX_VAR (i, array, PATTERN(insn), NONCONST)
    if (*i && CONSTANT_P(*i) &&
        classify_address(GET_CODE(*i) == HIGH ? XEXP(*i, 0) : *i, &address) &&
        (is_direct(&address) || (address.moves && !takes_constants)))
      refuse(insn, &address);
}

/* An absolute address would silently miss a variable that moves after all. */
static void require_fixed_variables(rtx_insn *insn)
{
  function_context context = marked_context(current_function_decl);
  unsigned moving = (context.pic ? CCRH_PIROD : 0) | (context.pid ? CCRH_PID : 0);
  if (!moving)
    return;
  placed_address address;
  subrtx_var_iterator::array_type array;
  FOR_EACH_SUBRTX_VAR (i, array, PATTERN(insn), ALL)
    if (*i && GET_CODE(*i) == SYMBOL_REF && classify_address(*i, &address) &&
        ccrh_option_against_definitions(address.attribute, moving))
      require_base(*i, CCRH_BASE_R0);
}

static bool is_instruction(rtx_insn *insn)
{
  return NONDEBUG_INSN_P(insn) && GET_CODE(PATTERN(insn)) != USE &&
         GET_CODE(PATTERN(insn)) != CLOBBER;
}

unsigned emit_accesses(function *)
{
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
    if (!is_instruction(insn))
      continue;
    require_fixed_variables(insn);
    access_insn found;
    rtx set = single_set(insn);
    if (read_access(insn, &found))
      emit_access(insn, &found);
    else if (set && REG_P(SET_DEST(set)))
      emit_address(insn, SET_DEST(set), SET_SRC(set));
    if (!read_access(insn, &found))
      refuse_bytes_at_low_halves(insn);
    emit_low_halves(insn);
    refuse_leftovers(insn);
  }
  return 0;
}

#endif
