/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/function-pragmas.h"

#include "support/watched-names.h"
#include "preprocess/pragma-reader.h"

struct named_function {
  tree name;
  location_t locations[CCRH_FUNCTION_PRAGMAS]; /* unknown for a pragma that has not named it */
  ccrh_request requests[CCRH_FUNCTION_PRAGMAS];
};

struct pragma_context {
  ccrh_function_pragma pragma;
  const pragma_line *line;
};

static vec<named_function *> in_order;
static hash_map<tree, named_function *> *by_name;

const ccrh_request *request_for(tree function, ccrh_function_pragma pragma)
{
  if (!by_name || !function || TREE_CODE(function) != FUNCTION_DECL || !DECL_NAME(function))
    return NULL;
  tree scope = DECL_CONTEXT(function);
  if (scope && (TYPE_P(scope) || (TREE_CODE(scope) == FUNCTION_DECL && !DECL_EXTERNAL(function))))
    return NULL;
  named_function **named = by_name->get(DECL_NAME(function));
  return named && (*named)->locations[pragma] ? &(*named)->requests[pragma] : NULL;
}

static named_function *function_named(tree name)
{
  if (!by_name)
    by_name = new hash_map<tree, named_function *>;
  if (named_function **known = by_name->get(name))
    return *known;
  named_function *named = XCNEW(named_function);
  named->name = name;
  watch_name(name, false);
  by_name->put(name, named);
  return *in_order.safe_push(named);
}

static bool clashes(const named_function *named, const ccrh_request *request,
                    const pragma_context *context)
{
  for (unsigned i = 0; i < CCRH_FUNCTION_PRAGMAS; i++) {
    ccrh_function_pragma earlier = (ccrh_function_pragma)i;
    if (!named->locations[i] ||
        (earlier == context->pragma ? ccrh_requests_agree(request, &named->requests[i])
                                    : !ccrh_pragmas_conflict(earlier, context->pragma)))
      continue;
    auto_diagnostic_group group;
    ccrh_problem problem;
    ccrh_complain(&problem,
                  earlier == context->pragma
                      ? "%qs already has a %<#pragma %s%> with other settings"
                      : "%qs cannot have both %<#pragma %s%> and %<#pragma %s%>",
                  request->function, ccrh_function_pragma_names[earlier],
                  ccrh_function_pragma_names[context->pragma]);
    pragma_error(context->line, &problem);
    inform(named->locations[i], "the earlier pragma is here");
    return true;
  }
  return false;
}

/* Never in C++, whose parser starts when all pragmas have been read. */
static bool is_too_late(const named_function *named, const ccrh_request *request,
                        const pragma_context *context)
{
  tree decl = declaration_of(named->name);
  if (!decl || TREE_CODE(decl) != FUNCTION_DECL || !DECL_INITIAL(decl))
    return false;
  ccrh_problem problem;
  ccrh_complain(&problem, "%qs is already defined; move %<#pragma %s%> before its definition",
                request->function, ccrh_function_pragma_names[context->pragma], NULL);
  (context->pragma == CCRH_INLINE ? pragma_warning : pragma_error)(context->line, &problem);
  return true;
}

static void take_request(const ccrh_request *request, void *data)
{
  const pragma_context *context = (const pragma_context *)data;
  named_function *named = function_named(identifier_of(request->function));
  if (clashes(named, request, context) || named->locations[context->pragma] ||
      is_too_late(named, request, context))
    return;
  /* GCC has no location left to give in a huge file. */
  named->locations[context->pragma] = MAX(context->line->location, BUILTINS_LOCATION);
  named->requests[context->pragma] = *request;
  named->requests[context->pragma].function = ccrh_span_of(IDENTIFIER_POINTER(named->name));
}

static void warn_of_other_target(ccrh_function_pragma pragma, location_t where)
{
  static bool has_warned[CCRH_FUNCTION_PRAGMAS];
  const char *effect = pragma == CCRH_INTERRUPT         ? "handlers are ordinary functions"
                       : pragma == CCRH_INLINE_ASM      ? "a call of such a function traps"
                       : pragma == CCRH_BLOCK_INTERRUPT ? "no interrupt is blocked"
                                                        : NULL;
  if (effect && !has_warned[pragma])
    warning_at(where, OPT_Wpragmas, "%<#pragma %s%> needs a GCC for the RH850; here %s",
               ccrh_function_pragma_names[pragma], effect);
  has_warned[pragma] = true;
}

static void read_pragma(ccrh_function_pragma pragma, const pragma_line *line)
{
  if (pragma == CCRH_INLINE_ASM && compiling_cxx())
    fatal_error(line->location,
                "%<#pragma inline_asm%> is not supported in C++; move the function to a C file");
  if (!CCRH_RH850)
    warn_of_other_target(pragma, line->location);
  pragma_context context = {pragma, line};
  ccrh_problem problem;
  if (!ccrh_parse_function_pragma(pragma, line->text, take_request, &context, &problem))
    pragma_error(line, &problem);
}

template <ccrh_function_pragma pragma> static void listen_for()
{
  handle_pragma(ccrh_function_pragma_names[pragma],
                [](const pragma_line *line) { read_pragma(pragma, line); });
}

static bool is_in_main_file(location_t where)
{
  const line_map_ordinary *map;
  linemap_resolve_location(line_table, where, LRK_MACRO_EXPANSION_POINT, &map);
  return map && MAIN_FILE_P(map);
}

/* A misspelled name would leave a handler an ordinary function. A header may serve other files. */
void check_named_functions()
{
  for (unsigned i = 0; i < in_order.length(); i++)
    for (unsigned pragma = 0; pragma < CCRH_FUNCTION_PRAGMAS; pragma++) {
      tree name = in_order[i]->name, decl = declaration_of(name);
      location_t where = in_order[i]->locations[pragma];
      if (where && decl && VAR_P(decl))
        error_at(where, "%<#pragma %s%> needs a function, but %qE is a variable",
                 ccrh_function_pragma_names[pragma], name);
      else if (where && !decl && pragma != CCRH_INLINE && is_in_main_file(where))
        warning_at(where, OPT_Wpragmas,
                   "%<#pragma %s%> has no effect, because this file declares no function %qE",
                   ccrh_function_pragma_names[pragma], name);
    }
}

bool has_function_pragmas(function *)
{
  return by_name && !seen_error();
}

void watch_function_pragmas()
{
  listen_for<CCRH_INTERRUPT>();
  listen_for<CCRH_INLINE_ASM>();
  listen_for<CCRH_INLINE>();
  listen_for<CCRH_NOINLINE>();
  listen_for<CCRH_BLOCK_INTERRUPT>();
  listen_for<CCRH_ALIGN4>();
  listen_for<CCRH_STACK_PROTECTOR>();
  listen_for<CCRH_NO_STACK_PROTECTOR>();
}
