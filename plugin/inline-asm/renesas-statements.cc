/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Statements that follow each other directly are one body, so they share labels, constants and
   macros. Until it is lowered, the first of them holds the body's number as its text. */
#include "inline-asm/renesas-statements.h"

#include "inline-asm/body-statement.h"
#include "rh850/asm-statements.h"
#include "support/attributes.h"

#define PLACEHOLDER "\1ccrh body %u"

static vec<const asm_body *> bodies;

struct statement_run {
  auto_vec<char> text;
  auto_vec<location_t> lines; /* the statement of each */
};

static bool is_renesas_statement(tree node)
{
  return TREE_CODE(node) == ASM_EXPR && ASM_BASIC_P(node) &&
         TREE_CODE(ASM_STRING(node)) == STRING_CST &&
         *TREE_STRING_POINTER(ASM_STRING(node)) != *PLACEHOLDER &&
         !is_written_in_system_header(EXPR_LOCATION(node));
}

static void add_lines(statement_run *run, const char *text, location_t where)
{
  for (const char *next = text;; next++) {
    run->text.safe_push(*next ? *next : '\n');
    if (run->text.last() == '\n')
      run->lines.safe_push(where);
    if (!*next)
      return;
  }
}

static uint64_t locate(void *context, unsigned line, unsigned)
{
  const statement_run *run = (const statement_run *)context;
  return run->lines[line && line <= run->lines.length() ? line - 1 : 0];
}

static void start_run(statement_run *run, tree first)
{
  /* Unlike the body of an inline_asm function, the text has its instructions expanded. */
  add_lines(run, "$MACRO", EXPR_LOCATION(first));
  add_lines(run, TREE_STRING_POINTER(ASM_STRING(first)), EXPR_LOCATION(first));
}

static void finish_run(statement_run *run, tree first)
{
  char placeholder[sizeof PLACEHOLDER "4294967295"];
  int length = snprintf(placeholder, sizeof placeholder, PLACEHOLDER, bodies.length());
  ASM_STRING(first) = build_string(length + 1, placeholder);
  run->text.safe_push('\0');
  bodies.safe_push(translate_body(run->text.address(), EXPR_LOCATION(first), locate, run));
}

/* Takes the statements after the first out of the list, and leaves POSITION past them. */
static void read_run(tree_stmt_iterator *position)
{
  statement_run run;
  tree first = tsi_stmt(*position);
  start_run(&run, first);
  for (tsi_next(position); !tsi_end_p(*position);) {
    tree next = tsi_stmt(*position);
    if (is_renesas_statement(next)) {
      add_lines(&run, TREE_STRING_POINTER(ASM_STRING(next)), EXPR_LOCATION(next));
      tsi_delink(position);
    } else if (TREE_CODE(next) == DEBUG_BEGIN_STMT) {
      tsi_next(position);
    } else {
      break;
    }
  }
  finish_run(&run, first);
}

static tree read_statements(tree *node, int *, void *)
{
  if (is_renesas_statement(*node)) {
    statement_run run;
    start_run(&run, *node);
    finish_run(&run, *node);
  } else if (TREE_CODE(*node) == STATEMENT_LIST) {
    for (tree_stmt_iterator position = tsi_start(*node); !tsi_end_p(position);)
      if (is_renesas_statement(tsi_stmt(position)))
        read_run(&position);
      else
        tsi_next(&position);
  }
  return NULL_TREE;
}

/* GCC would not know of a branch from one body to another, and each copy has labels of its own. */
static void refuse_foreign_labels(const asm_body *body, unsigned first)
{
  for (size_t i = 0; i < body->assembly.reference_count; i++) {
    const ccrh_reference *reference = &body->assembly.references[i];
    ccrh_span name = ccrh_span_of(reference->name);
    const ccrh_label *label = NULL;
    for (unsigned other = first; !label && other < bodies.length(); other++)
      label = ccrh_find_label(&bodies[other]->assembly, name);
    if (label && (!label->is_public || reference->form == CCRH_BARE) &&
        !ccrh_find_label(&body->assembly, name))
      error_at(reference->handle,
               "C code stands between this statement and its label %qs; move the C code, or use "
               "%<#pragma inline_asm%>",
               reference->name);
  }
}

void read_renesas_statements(tree function)
{
  unsigned first = bodies.length();
  walk_tree_without_duplicates(&DECL_SAVED_TREE(function), read_statements, NULL);
  for (unsigned i = first; i < bodies.length(); i++) {
    const ccrh_assembly *assembly = &bodies[i]->assembly;
    refuse_foreign_labels(bodies[i], first);
    if (assembly->returns)
      error_at(bodies[i]->location,
               "a return through lp would skip the end of %qD; use %<#pragma inline_asm%> for the "
               "whole function",
               function);
    /* The text may count on finding the arguments in their registers. A public label exists once.
     */
    if (assembly->registers > 1 || assembly->leaves || assembly->has_public_label)
      keep_whole(function);
  }
}

void refuse_outer_statements()
{
  for (asm_node *node = symtab->first_asm_symbol(); node; node = (asm_node *)node->next)
    if (TREE_CODE(node->asm_str) == STRING_CST)
      error_at(UNKNOWN_LOCATION,
               "the %<__asm%> statement %qs stands outside a function, which ccrh option "
               "%<asm=renesas%> does not allow; move it to an assembly file",
               TREE_STRING_POINTER(node->asm_str));
}

static gimple_seq statement_for(const asm_body *body)
{
#if CCRH_RH850
  /* A frame that saves lp would be in the way of text that only jumps. */
  uint32_t changed = body->assembly.registers | (body->assembly.leaves ? CCRH_CALLER_SAVED : 0);
  changed &= CCRH_CALLER_SAVED | 1U << CCRH_LP;
  return lower_statements(body_statement(body, "\n", "", NULL_TREE, changed), body->location);
#else
  return trap_in_place_of(body);
#endif
}

static tree lower_statement(gimple_stmt_iterator *position, bool *, walk_stmt_info *)
{
  gasm *statement = dyn_cast<gasm *>(gsi_stmt(*position));
  unsigned number;
  if (statement && sscanf(gimple_asm_string(statement), PLACEHOLDER, &number) == 1 &&
      number < bodies.length())
    gsi_replace_with_seq(position, statement_for(bodies[number]), false);
  return NULL_TREE;
}

unsigned lower_renesas_statements(function *fun)
{
  walk_stmt_info walk = {};
  walk_gimple_seq_mod(
      gimple_bind_body_ptr(as_a<gbind *>(gimple_seq_first_stmt(gimple_body(fun->decl)))),
      lower_statement, NULL, &walk);
  return 0;
}
