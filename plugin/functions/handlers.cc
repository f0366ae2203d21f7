/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "functions/handlers.h"

#include "support/attributes.h"
#include "functions/function-pragmas.h"
#include "functions/handler-frame.h"

/* The width of long, because that is how a handler's parameter is written for a PC too. */
static bool fits_a_register(tree type)
{
  return (INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type)) &&
         TYPE_PRECISION(type) <= TYPE_PRECISION(long_integer_type_node);
}

static void check_signature(tree function, const ccrh_handler *handler)
{
  location_t where = DECL_SOURCE_LOCATION(function);
  unsigned count = list_length(DECL_ARGUMENTS(function));
  if (!VOID_TYPE_P(TREE_TYPE(TREE_TYPE(function))))
    error_at(where, "the interrupt handler %qD must return %<void%>", function);
  if (handler->parameter_count && count != handler->parameter_count)
    error_at(where, "the interrupt handler %qD needs one parameter for each register in %<param=%>",
             function);
  else if (stdarg_p(TREE_TYPE(function)) || (!handler->parameter_count && count > 1))
    error_at(where, "the interrupt handler %qD can have only one parameter, for the cause",
             function);
  for (tree parameter = DECL_ARGUMENTS(function); parameter; parameter = DECL_CHAIN(parameter))
    if (TREE_TYPE(parameter) != error_mark_node && !fits_a_register(TREE_TYPE(parameter)))
      error_at(DECL_SOURCE_LOCATION(parameter),
               "a parameter of an interrupt handler receives a system register; declare it "
               "%<unsigned long%>");
}

static bool takes_group(const ccrh_handler *handler, unsigned group)
{
  for (unsigned i = 0; i < handler->parameter_count; i++)
    if (handler->parameters[i] / CCRH_SYSTEM_GROUP == group)
      return true;
  return false;
}

/* The first setting that only a G4 has, or null. */
static const char *setting_for_g4(const ccrh_handler *handler)
{
  if (handler->has_bank)
    return "resbank";
  if (handler->saves_fxu == CCRH_YES)
    return "fxu=true";
  return takes_group(handler, CCRH_FXU_GROUP) ? "param=" : NULL;
}

/* Where Xcpu names no core, such a setting shows that it is a G4. */
static void fit_to_core(tree function, ccrh_handler *handler)
{
  const ccrh_cpu *core = &ccrh_cpus[ccrh_opts.cpu];
  const char *setting = setting_for_g4(handler);
  if (setting && !core->is_g4 && ccrh_opts.cpu != CCRH_ANY_CPU)
    error_at(DECL_SOURCE_LOCATION(function),
             "%qs of the interrupt handler %qD needs a G4 core, and not %<Xcpu=%s%>", setting,
             function, core->name);
  handler->lacks_fpepc = core->is_g4 || setting;
  if (handler->saves_fxu == CCRH_UNSAID && ccrh_opts.cpu == CCRH_G4MH &&
      ccrh_opts.uses_fxu != CCRH_NO)
    handler->saves_fxu = CCRH_YES;
}

static void warn_of_bank(tree function, const ccrh_handler *handler)
{
  location_t where = DECL_SOURCE_LOCATION(function);
  if (handler->saves_fpu == CCRH_NO)
    warning_at(where, OPT_Wpragmas, "%<resbank%> in %qD restores FPSR in spite of %<fpu=false%>",
               function);
  if (ccrh_opts.ep_fixed == CCRH_YES)
    warning_at(where, OPT_Wpragmas, "%<resbank%> in %qD restores ep in spite of %<Xep=fix%>",
               function);
}

void define_handler(tree function)
{
  const ccrh_request *request = request_for(function, CCRH_INTERRUPT);
  if (!request)
    return;
  ccrh_handler handler = request->handler;
  check_signature(function, &handler);
  fit_to_core(function, &handler);
  if (handler.has_bank)
    warn_of_bank(function, &handler);
  if (DECL_ARGUMENTS(function) && !handler.parameter_count)
    handler.parameters[handler.parameter_count++] = handler.fe_level ? CCRH_FEIC : CCRH_EIIC;
  /* Its only user may be a vector table in assembly, which LTO cannot see. */
  DECL_PRESERVE_P(function) = TREE_USED(function) = true;
  add_attribute(function, "used");

#if CCRH_RH850
  mark_handler(function, handler);
  if (request->has_channel)
    mark_number(function, CHANNEL_MARK, request->channel);
#endif
}

static bool is_handler_or_alias(tree function)
{
  hash_set<tree> seen;
  while (function && !request_for(function, CCRH_INTERRUPT)) {
    tree alias = lookup_attribute("alias", DECL_ATTRIBUTES(function));
    if (!alias || seen.add(function))
      return false;
    symtab_node *target = symtab_node::get_for_asmname(
        get_identifier(TREE_STRING_POINTER(TREE_VALUE(TREE_VALUE(alias)))));
    function = target ? target->decl : NULL_TREE;
  }
  return function;
}

static tree check_call(gimple_stmt_iterator *position, bool *, walk_stmt_info *)
{
  gcall *call = dyn_cast<gcall *>(gsi_stmt(*position));
  if (call && is_handler_or_alias(gimple_call_fndecl(call)))
    error_at(gimple_location(call),
             "the interrupt handler %qD cannot be called, because it returns to the interrupted "
             "code; move its work to an ordinary function",
             gimple_call_fndecl(call));
  return NULL_TREE;
}

void refuse_calls_of_handlers(tree function)
{
  walk_stmt_info walk = {};
  walk_gimple_seq(gimple_body(function), check_call, NULL, &walk);
}
