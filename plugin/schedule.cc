/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "schedule.h"

#include "rh850/access-insn.h"

/* One of the two is null. */
struct step {
  void (*plain)();
  void (*on_declaration)(tree);
};

static vec<step> event_steps[PLUGIN_EVENT_FIRST_DYNAMIC], end_of_parse_steps;
static void (*previous_parse_file)();

static void run_steps(void *event_data, void *list)
{
  const vec<step> &steps = *(vec<step> *)list;
  for (unsigned i = 0; i < steps.length(); i++)
    if (steps[i].plain)
      steps[i].plain();
    else
      steps[i].on_declaration((tree)event_data);
}

static void add_step(plugin_event event, step added)
{
  if (event_steps[event].is_empty())
    register_callback(ccrh_plugin_name, event, run_steps, &event_steps[event]);
  event_steps[event].safe_push(added);
}

void on_event(plugin_event event, void (*step)())
{
  add_step(event, {step, NULL});
}

void on_event(plugin_event event, void (*step)(tree))
{
  add_step(event, {NULL, step});
}

static void parse_file()
{
  previous_parse_file();
  run_steps(NULL, &end_of_parse_steps);
}

void on_end_of_parse(void (*step)())
{
  if (end_of_parse_steps.is_empty())
    WRAP_HOOK(lang_hooks.parse_file, previous_parse_file, parse_file);
  end_of_parse_steps.safe_push({step, NULL});
}

/* GCC's verifiers of RTL look at its sharing and at the flow graph, not at the instructions. */
static void verify_instructions()
{
#if CCRH_RH850
  volatile_accesses_allowed allowed;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (NONDEBUG_INSN_P(insn))
      (reload_completed ? extract_constrain_insn : extract_insn)(insn);
#endif
}

namespace {
struct plugin_pass : opt_pass {
  pass_body *body;
  pass_gate *condition;

  explicit plugin_pass(const pass_data &data) : opt_pass(data, g)
  {
  }

  bool gate(function *fun) override
  {
    return !condition || condition(fun);
  }

  unsigned execute(function *fun) override
  {
    unsigned todo = body(fun);
    if (type == RTL_PASS && flag_checking && !seen_error())
      verify_instructions();
    return todo;
  }
};
} // namespace

/* Under -fchecking GCC verifies a function after each pass, as far as its properties say. */
static void add_pass(pass_positioning_ops position, const char *neighbour, opt_pass_type type,
                     const char *name, pass_body *body, pass_gate *gate)
{
  unsigned required = type == RTL_PASS ? PROP_rtl : PROP_gimple_any;
  plugin_pass *pass =
      new plugin_pass({type, name, OPTGROUP_NONE, TV_PLUGIN_RUN, required, 0, 0, 0, 0});
  pass->body = body;
  pass->condition = gate;
  register_pass_info info = {pass, neighbour, 1, position};
  register_callback(ccrh_plugin_name, PLUGIN_PASS_MANAGER_SETUP, NULL, &info);
}

void add_pass_before(const char *neighbour, opt_pass_type type, const char *name, pass_body *body,
                     pass_gate *gate)
{
  add_pass(PASS_POS_INSERT_BEFORE, neighbour, type, name, body, gate);
}

void add_pass_after(const char *neighbour, opt_pass_type type, const char *name, pass_body *body,
                    pass_gate *gate)
{
  /* GCC would put a second pass ahead of the first, so that one becomes the neighbour. */
  static const char *latest_neighbour = "", *latest_name;
  add_pass(PASS_POS_INSERT_AFTER,
           strcmp(neighbour, latest_neighbour) == 0 ? latest_name : neighbour, type, name, body,
           gate);
  latest_neighbour = neighbour;
  latest_name = name;
}
