/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "addressing/offset-symbols.h"

#include "addressing/linker-names.h"

#if CCRH_RH850

extern "C" {
#include "isa/relocations.h"
}

static void refer_from_function(const char *symbol)
{
  char *function = name_in_assembly(current_function_decl);
  fprintf(asm_out_file, "\t.reloc %s, %s, %s\n", function,
          ccrh_relocation_name(CCRH_RELOCATE_NOTHING, TARGET_GCC_ABI), symbol);
  free(function);
}

/* An offset neither pulls its variable from an archive nor saves it from --gc-sections. */
static void keep_variable(tree variable, const char *name)
{
  static hash_set<int_hash<int, -1, -2>> *kept;
  static int keeper;
  if (!kept)
    kept = new hash_set<int_hash<int, -1, -2>>;
  if (keeper != current_function_funcdef_no)
    kept->empty();
  keeper = current_function_funcdef_no;
  if (!kept->add(DECL_UID(variable)))
    refer_from_function(name);
}

static const char *name_of_offset(char *symbol, ccrh_offset offset)
{
  char suffix[CCRH_OFFSET_SUFFIX_SIZE];
  ccrh_format_offset_suffix(&offset, suffix);
  const char *name = for_this_pass(concat(symbol, suffix, NULL));
  free(symbol);
  return name;
}

const char *offset_symbol(const placed_address *address, ccrh_form_id form)
{
  char *variable = name_for_linker(address->variable);
  keep_variable(address->variable, variable);
  return name_of_offset(variable, {{}, (int32_t)address->offset, address->base, form});
}

void require_base(rtx symbol, ccrh_base base)
{
  tree decl = SYMBOL_REF_DECL(symbol);
  if (decl ? !DECL_EXTERNAL(decl) || !has_plain_name(decl) : !SYMBOL_REF_FUNCTION_P(symbol))
    return;
  char *name = decl ? name_in_assembly(decl) : concat(user_label_prefix, XSTR(symbol, 0), NULL);
  refer_from_function(name_of_offset(name, {{}, 0, base, CCRH_FORM_32}));
}

#endif
