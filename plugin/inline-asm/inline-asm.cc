/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "inline-asm/inline-asm.h"

#include "inline-asm/body-reader.h"
#include "support/attributes.h"
#include "functions/function-pragmas.h"
#include "inline-asm/expanded-call.h"
#include "inline-asm/out-of-line-copy.h"

static hash_map<tree, const asm_body *> *bodies; /* by name */
static bool (*previous_warn_of_return)(tree);
static int saved_warn_unused_parameter;

static const asm_body *body_of(tree function)
{
  const asm_body **body =
      bodies && request_for(function, CCRH_INLINE_ASM) ? bodies->get(DECL_NAME(function)) : NULL;
  return body ? *body : NULL;
}

static bool warn_of_return(tree function)
{
  return !body_of(function) && previous_warn_of_return(function);
}

void start_asm_function(tree function)
{
  if (current_function_decl || !request_for(function, CCRH_INLINE_ASM))
    return;
  if (!bodies) {
    bodies = new hash_map<tree, const asm_body *>;
    WRAP_HOOK(targetm.warn_func_return, previous_warn_of_return, warn_of_return);
  }
  bodies->put(DECL_NAME(function), take_asm_body(function));
  WRAP_HOOK(warn_unused_parameter, saved_warn_unused_parameter, 0);
}

void finish_asm_function(tree function)
{
  const asm_body *body = body_of(function);
  if (!body)
    return;
  warn_unused_parameter = saved_warn_unused_parameter;
  keep_whole(function);
  TREE_NOTHROW(function) = true;
  /* A unit test can then put a definition of its own in its place. */
  if (!CCRH_RH850 && TREE_PUBLIC(function))
    declare_weak(function);
  /* Without this, -O0 would keep a static function all of whose calls are expanded. */
  if (cgraph_node *node = cgraph_node::get(function))
    node->force_output = DECL_PRESERVE_P(function) || body->assembly.has_public_label;
}

static tree expand_call(gimple_stmt_iterator *position, bool *, walk_stmt_info *)
{
  gcall *call = dyn_cast<gcall *>(gsi_stmt(*position));
  const asm_body *body = call ? body_of(gimple_call_fndecl(call)) : NULL;
  /* A public label can exist only once, and a return through lp would leave the caller. */
  if (body && !body->assembly.has_public_label && !body->assembly.returns)
    if (gimple_seq expansion = expand_asm_call(call, body))
      gsi_replace_with_seq(position, expansion, false);
  return NULL_TREE;
}

void lower_asm_functions(tree function)
{
  if (!bodies)
    return;
  gimple_seq *statements =
      gimple_bind_body_ptr(as_a<gbind *>(gimple_seq_first_stmt(gimple_body(function))));
  walk_stmt_info walk = {};
  if (const asm_body *body = body_of(function))
    *statements = build_asm_copy(function, body);
  else
    walk_gimple_seq_mod(statements, expand_call, NULL, &walk);
}
