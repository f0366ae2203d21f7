/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "addressing/linker-names.h"

#include "rh850/asm-statements.h"
#include "sections/unit-fingerprint.h"

#if CCRH_RH850
#include "md5.h"

extern "C" {
#include "ccrh/offset_symbol.h"
}

static void (*previous_print_operand)(FILE *, rtx, int);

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

char *name_for_linker(tree decl)
{
  static hash_set<int_hash<int, -1, -2>> *aliased;
  char *name = name_in_assembly(decl);
  if (TREE_PUBLIC(decl))
    return name;
  if (!aliased)
    aliased = new hash_set<int_hash<int, -1, -2>>;
  /* The assembler would drop a name that starts with .L. */
  char *alias = concat(*name == '.' ? "_" : "", name, CCRH_STATIC_INFIX, unit_hash(), NULL);
  if (!aliased->add(DECL_UID(decl)))
    fprintf(asm_out_file, "\t.global %s\n\t.hidden %s\n\t.set %s, %s\n", alias, alias, alias, name);
  free(name);
  return alias;
}

/* Only now is it settled what is static: LTO renames some symbols, and makes others local. */
static void print_operand(FILE *file, rtx operand, int code)
{
  if ((code != DEFINE_LINKER_NAME && code != PRINT_LINKER_NAME) || !SYMBOL_REF_P(operand) ||
      !SYMBOL_REF_DECL(operand))
    return previous_print_operand(file, operand, code);
  char *name = name_for_linker(SYMBOL_REF_DECL(operand));
  if (code == PRINT_LINKER_NAME)
    fputs(name, file);
  free(name);
}

void set_up_linker_names()
{
  WRAP_HOOK(targetm.asm_out.print_operand, previous_print_operand, print_operand);
}

#endif
