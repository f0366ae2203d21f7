/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rh850/asm-text.h"

#include "support/watched-names.h"

#if CCRH_RH850

/* Of GCC's 30 operands, four arguments that are read and written take eight, and a result two. */
enum { MOST_SYMBOLS = 20 };

struct asm_template {
  auto_vec<char> text;
  auto_vec<tree> symbols;
  unsigned first_symbol; /* its operand number */
};

static void append(vec<char> *text, const char *more, size_t length)
{
  for (size_t i = 0; i < length; i++) {
    if (more[i] == '\n') {
      text->safe_push(' ');
      text->safe_push(';');
    }
    text->safe_push(more[i]);
  }
}

static void append(vec<char> *text, const char *more)
{
  append(text, more, strlen(more));
}

static const char *finish(vec<char> *text)
{
  text->safe_push('\0');
  return text->address();
}

rtx text_pattern(const char *text)
{
  auto_vec<char> measured;
  append(&measured, text);
  return gen_rtx_ASM_INPUT_loc(VOIDmode, ggc_strdup(finish(&measured)), BUILTINS_LOCATION);
}

static tree string_of(const char *text)
{
  return build_string(strlen(text) + 1, text);
}

tree asm_operand(const char *constraint, tree value)
{
  return build_tree_list(build_tree_list(NULL_TREE, string_of(constraint)), value);
}

tree asm_statement(const char *text, tree outputs, tree inputs, uint32_t registers)
{
  /* "cc" means nothing to this back end. */
  tree clobbers = tree_cons(NULL_TREE, string_of("memory"),
                            build_tree_list(NULL_TREE, string_of(reg_names[CC_REGNUM])));
  for (unsigned number = 0; number < 32; number++)
    if (registers >> number & 1)
      clobbers = tree_cons(NULL_TREE, string_of(reg_names[number]), clobbers);
  tree statement =
      build5(ASM_EXPR, void_type_node, string_of(text), outputs, inputs, clobbers, NULL_TREE);
  ASM_VOLATILE_P(statement) = TREE_SIDE_EFFECTS(statement) = true;
  return statement;
}

static tree declaration_behind(ccrh_span symbol)
{
  tree name = c_name_of(symbol), decl = name ? declaration_of(name) : NULL_TREE;
  return decl && VAR_P(decl) && (DECL_HARD_REGISTER(decl) || DECL_THREAD_LOCAL_P(decl)) ? NULL_TREE
                                                                                        : decl;
}

static void append_symbol(asm_template *result, const ccrh_assembly *assembly, ccrh_span symbol)
{
  char text[CCRH_SYMBOL_LIMIT + sizeof "\"\""];
  const ccrh_label *label = ccrh_find_label(assembly, symbol);
  tree decl = label ? NULL_TREE : declaration_behind(symbol);
  if (label && !label->is_public) {
    snprintf(text, sizeof text, ".Lccrh%%=_%td", label - assembly->labels);
  } else if (decl) {
    unsigned index =
        std::find(result->symbols.begin(), result->symbols.end(), decl) - result->symbols.begin();
    if (index == result->symbols.length())
      result->symbols.safe_push(decl);
    snprintf(text, sizeof text, "%%%u", result->first_symbol + index);
  } else {
    const char *quote = memchr(symbol.start, '@', symbol.length) ? "\"" : "";
    snprintf(text, sizeof text, "%s%.*s%s", quote, (int)symbol.length, symbol.start, quote);
  }
  append(&result->text, text);
}

tree body_statement(const asm_body *body, const char *before, const char *after, tree outputs,
                    uint32_t registers)
{
  asm_template result;
  result.first_symbol = list_length(outputs);
  append(&result.text, before);
  const char *done = body->assembly.translation.listing.text;
  ccrh_span symbol;
  for (const char *rest = done; ccrh_next_symbol(&rest, &symbol); done = rest) {
    append(&result.text, done, symbol.start - 1 - done);
    append_symbol(&result, &body->assembly, symbol);
  }
  append(&result.text, done ? done : "");
  append(&result.text, after);

  if (result.symbols.length() > MOST_SYMBOLS)
    fatal_error(body->location,
                "this %<inline_asm%> function passes the limit of %d C functions and variables; "
                "split it, or pass addresses as arguments",
                MOST_SYMBOLS);
  tree inputs = NULL_TREE;
  for (unsigned i = 0; i < result.symbols.length(); i++) {
    TREE_ADDRESSABLE(result.symbols[i]) = true;
    inputs = chainon(inputs, asm_operand("i", build_fold_addr_expr(result.symbols[i])));
  }
  tree statement = asm_statement(finish(&result.text), outputs, inputs, registers);
  SET_EXPR_LOCATION(statement, body->location);
  return statement;
}

gimple_seq lower_statements(tree statements, location_t where)
{
  gimple_seq lowered = NULL;
  location_t outer_location = input_location;
  input_location = where;
  push_gimplify_context();
  gimplify_and_add(statements, &lowered);
  pop_gimplify_context(NULL);
  input_location = outer_location;
  annotate_all_with_location(lowered, where);
  return lowered;
}

#endif
