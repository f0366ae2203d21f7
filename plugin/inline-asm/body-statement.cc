/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "inline-asm/body-statement.h"

#include "rh850/asm-statements.h"
#include "support/watched-names.h"

#if CCRH_RH850

extern "C" {
#include "ccrh/offset_symbol.h"
#include "isa/relocations.h"
}

/* Of GCC's 30 operands, four arguments that are read and written take eight, and a result two. */
enum { MOST_SYMBOLS = 20 };

struct asm_template {
  auto_vec<char> text;
  auto_vec<tree> symbols;
  unsigned first_symbol; /* its operand number */
};

static void append(vec<char> *text, const char *more)
{
  append_assembly(text, ccrh_span_of(more));
}

static tree declaration_behind(ccrh_span symbol)
{
  tree name = c_name_of(symbol), decl = name ? declaration_of(name) : NULL_TREE;
  return decl && VAR_P(decl) && (DECL_HARD_REGISTER(decl) || DECL_THREAD_LOCAL_P(decl)) ? NULL_TREE
                                                                                        : decl;
}

static unsigned operand_for(asm_template *result, tree decl)
{
  unsigned index =
      std::find(result->symbols.begin(), result->symbols.end(), decl) - result->symbols.begin();
  if (index == result->symbols.length())
    result->symbols.safe_push(decl);
  return result->first_symbol + index;
}

static bool is_for_linker(ccrh_span symbol)
{
  return symbol.start[-1] == CCRH_GLOBAL_START;
}

static void define_linker_names(asm_template *result, const ccrh_assembly *assembly)
{
  ccrh_span symbol;
  for (const char *rest = assembly->text; ccrh_next_symbol(&rest, &symbol);) {
    tree decl = is_for_linker(symbol) && !ccrh_find_label(assembly, symbol)
                    ? declaration_behind(symbol)
                    : NULL_TREE;
    if (!decl)
      continue;
    char line[sizeof "%V4294967295\n"];
    snprintf(line, sizeof line, "%%%c%u\n", DEFINE_LINKER_NAME, operand_for(result, decl));
    append(&result->text, line);
  }
}

static void append_symbol(asm_template *result, const ccrh_assembly *assembly, ccrh_span symbol)
{
  char text[CCRH_SYMBOL_LIMIT + sizeof "\"\""];
  const ccrh_label *label = ccrh_find_label(assembly, symbol);
  tree decl = label ? NULL_TREE : declaration_behind(symbol);
  if (label && !label->is_public) {
    snprintf(text, sizeof text, ".Lccrh%%=_%u", label->number);
  } else if (decl && is_for_linker(symbol)) {
    snprintf(text, sizeof text, "%%%c%u", PRINT_LINKER_NAME, operand_for(result, decl));
  } else if (decl) {
    snprintf(text, sizeof text, "%%%u", operand_for(result, decl));
  } else {
    snprintf(text, sizeof text, "%.*s", (int)symbol.length, symbol.start);
  }
  append(&result->text, text);
}

static vec<asm_reference> references;

void for_each_asm_reference(void (*visit)(const asm_reference *))
{
  for (unsigned i = 0; i < references.length(); i++)
    visit(&references[i]);
}

/* Only the link can tell whether a symbol with no declaration moves. An offset symbol asks it. */
static void require_base_of_undeclared(vec<char> *text, const ccrh_reference *reference)
{
  bool is_absolute = reference->form != CCRH_BARE;
  if (!is_absolute && !ccrh_opts.pic)
    return;
  char suffix[CCRH_OFFSET_SUFFIX_SIZE];
  ccrh_offset offset = {{}, 0, is_absolute ? CCRH_BASE_R0 : CCRH_BASE_PC, CCRH_FORM_32};
  ccrh_format_offset_suffix(&offset, suffix);
  char *line = xasprintf("\t.reloc ., %s, \"%s%s\"\n",
                         ccrh_relocation_name(CCRH_RELOCATE_NOTHING, TARGET_GCC_ABI),
                         reference->name, suffix);
  append(text, line);
  free(line);
}

static void note_references(vec<char> *text, const asm_body *body)
{
  static hash_set<const asm_body *> *noted;
  if (!noted)
    noted = new hash_set<const asm_body *>;
  bool is_first_copy = !noted->add(body);
  for (size_t i = 0; i < body->assembly.reference_count; i++) {
    const ccrh_reference *reference = &body->assembly.references[i];
    if (reference->form == CCRH_FROM_GP || reference->form == CCRH_FROM_EP)
      continue;
    /* An instruction that is expanded names its symbol twice. */
    bool is_repeated =
        i && reference[-1].handle == reference->handle && reference[-1].name == reference->name;
    ccrh_span name = ccrh_span_of(reference->name);
    bool is_label = ccrh_find_label(&body->assembly, name);
    tree decl = is_label ? NULL_TREE : declaration_behind(name);
    if (!is_label && !decl)
      require_base_of_undeclared(text, reference);
    else if (is_first_copy && !is_repeated)
      references.safe_push(
          {reference->name, decl, reference->form != CCRH_BARE, (location_t)reference->handle});
  }
}

tree body_statement(const asm_body *body, const char *before, const char *after, tree outputs,
                    uint32_t registers)
{
  asm_template result;
  result.first_symbol = list_length(outputs);
  append(&result.text, before);
  if (ccrh_opts.pic || ccrh_opts.pid)
    note_references(&result.text, body);
  define_linker_names(&result, &body->assembly);
  const char *done = body->assembly.text;
  ccrh_span symbol;
  for (const char *rest = done; ccrh_next_symbol(&rest, &symbol); done = rest) {
    append_assembly(&result.text, {done, (size_t)(symbol.start - 1 - done)});
    append_symbol(&result, &body->assembly, symbol);
  }
  append(&result.text, done ? done : "");
  append(&result.text, after);
  result.text.safe_push('\0');

  if (result.symbols.length() > MOST_SYMBOLS)
    fatal_error(body->location,
                "this assembly passes the limit of %d C functions and variables; "
                "split it, or pass addresses as arguments",
                MOST_SYMBOLS);
  tree inputs = NULL_TREE;
  for (unsigned i = 0; i < result.symbols.length(); i++) {
    TREE_ADDRESSABLE(result.symbols[i]) = true;
    inputs = chainon(inputs, asm_operand("i", build_fold_addr_expr(result.symbols[i])));
  }
  tree statement = asm_statement(result.text.address(), outputs, inputs, registers);
  SET_EXPR_LOCATION(statement, body->location);
  return statement;
}

#endif
