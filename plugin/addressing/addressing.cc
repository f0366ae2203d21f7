/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "addressing/addressing.h"

#include "addressing/placed-address.h"

#if CCRH_RH850

static bool (*previous_legitimate_constant)(machine_mode, rtx);
static bool (*previous_cannot_pool)(machine_mode, rtx);

/* The back end would fetch an address with an offset of 32 KiB or more from a pool. */
static bool is_legitimate_constant(machine_mode mode, rtx constant)
{
  placed_address address;
  return previous_legitimate_constant(mode, constant) || classify_address(constant, &address);
}

static bool cannot_pool(machine_mode mode, rtx constant)
{
  placed_address address;
  return previous_cannot_pool(mode, constant) ||
         (classify_address(constant, &address) && address.moves);
}

/* Also for functions that reach lto1, whose -m options are not those of the compilation. */
static void check_target(const function_context *context)
{
  const char *option = context->pic ? "pic" : context->pid ? "pid" : "access=short";
  const char *clash = TARGET_GCC_ABI      ? "-mgcc-abi"
                      : TARGET_LONG_CALLS ? "-mlong-calls"
                      : TARGET_EP         ? "-mep"
                                          : NULL;
  if (context->short_access && !TARGET_V850E3V5_UP)
    error("ccrh option %qs needs %<-mv850e3v5%>", option);
  else if (context->pic && clash)
    error("ccrh option %<pic%> cannot be used with %qs", clash);
}

void check_addressing_of_function()
{
  function_context context = marked_context(current_function_decl);
  if (!seen_error())
    check_target(&context);
}

void set_up_addressing()
{
  bool moves = ccrh_opts.pic || ccrh_opts.pid;
  function_context context = context_of_options();
  check_target(&context);
  if ((ccrh_opts.conditions & CCRH_EP_FIXED) && TARGET_EP)
    error("ccrh option %<Xep=fix%> cannot be used with %<-mep%> or %<-mspace%>, which let GCC "
          "change ep");
  if (moves && ccrh_opts.gcc_defaults)
    error("ccrh option %qs cannot be used with %<defaults=gcc%>, whose sections do not move",
          ccrh_opts.pic ? "pic" : "pid");

  if (!running_in_lto1() && !context.short_access)
    return;
  WRAP_HOOK(targetm.legitimate_constant_p, previous_legitimate_constant, is_legitimate_constant);
  WRAP_HOOK(targetm.cannot_force_const_mem, previous_cannot_pool, cannot_pool);
}

#else

void set_up_addressing()
{
  if (ccrh_opts.short_access == CCRH_YES)
    error("ccrh option %<access=short%> needs a GCC for the RH850");
}

#endif
