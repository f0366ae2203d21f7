/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "addressing/offset-symbols.h"

#include "sections/unit-fingerprint.h"

#if CCRH_RH850
#include "md5.h"

extern "C" {
#include "isa/relocations.h"
}

/* The names tell apart the partitions of an LTO link, which may share a fingerprint. */
static const char *unit_hash()
{
  static char hash[17];
  if (*hash)
    return hash;
  md5_ctx context;
  md5_init_ctx(&context);
  const char *file = lbasename(main_input_filename);
  md5_process_bytes(file, strlen(file) + 1, &context);
  uint64_t fingerprint = unit_fingerprint();
  md5_process_bytes(&fingerprint, sizeof fingerprint, &context);
  symtab_node *node;
  FOR_EACH_DEFINED_SYMBOL (node)
    md5_process_bytes(node->asm_name(), strlen(node->asm_name()) + 1, &context);
  uint32_t sum[4];
  md5_finish_ctx(&context, sum);
  snprintf(hash, sizeof hash, "%08x%08x", sum[0], sum[1]);
  return hash;
}

/* Remembers in SET, which it creates, and tells whether KEY is new. */
static bool is_first_use(hash_set<int_hash<int, -1, -2>> **set, int key)
{
  if (!*set)
    *set = new hash_set<int_hash<int, -1, -2>>;
  return !(*set)->add(key);
}

/* The caller frees it. */
static char *name_for_linker(tree variable)
{
  static hash_set<int_hash<int, -1, -2>> *aliased;
  char *name = name_in_assembly(variable);
  if (TREE_PUBLIC(variable))
    return name;
  /* The assembler would drop a name that starts with .L. */
  char *alias = concat(*name == '.' ? "_" : "", name, CCRH_STATIC_INFIX, unit_hash(), NULL);
  if (is_first_use(&aliased, DECL_UID(variable)))
    fprintf(asm_out_file, "\t.global %s\n\t.hidden %s\n\t.set %s, %s\n", alias, alias, alias, name);
  free(name);
  return alias;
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
  if (kept && keeper != current_function_funcdef_no)
    kept->empty();
  keeper = current_function_funcdef_no;
  if (is_first_use(&kept, DECL_UID(variable)))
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
