/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/compilation.h"

ccrh_options ccrh_opts;
const char *ccrh_plugin_name;

bool running_in_lto1()
{
  return strcmp(lang_hooks.name, "GNU GIMPLE") == 0;
}

bool compiling_cxx()
{
  return !running_in_lto1() && c_dialect_cxx();
}

static void report(bool is_error, location_t where, const ccrh_problem *problem,
                   location_t suggest_at)
{
  rich_location place(line_table, where);
  if (problem->suggestion && suggest_at != UNKNOWN_LOCATION)
    place.add_fixit_replace(get_range_from_loc(line_table, suggest_at), problem->suggestion);
  const char(*words)[CCRH_PROBLEM_WORD_SIZE] = problem->words;
  if (is_error)
    error_at(&place, problem->format, words[0], words[1], words[2]);
  else
    warning_at(&place, OPT_Wpragmas, problem->format, words[0], words[1], words[2]);
}

void report_error(location_t where, const ccrh_problem *problem, location_t suggest_at)
{
  report(true, where, problem, suggest_at);
}

void report_warning(location_t where, const ccrh_problem *problem, location_t suggest_at)
{
  report(false, where, problem, suggest_at);
}

void on_event(plugin_event event, plugin_callback_func callback)
{
  register_callback(ccrh_plugin_name, event, callback, NULL);
}

static vec<void (*)()> end_of_parse_callbacks;
static void (*previous_parse_file)();

static void parse_file()
{
  previous_parse_file();
  for (unsigned i = 0; i < end_of_parse_callbacks.length(); i++)
    end_of_parse_callbacks[i]();
}

void on_end_of_parse(void (*callback)())
{
  if (end_of_parse_callbacks.is_empty())
    WRAP_HOOK(lang_hooks.parse_file, previous_parse_file, parse_file);
  end_of_parse_callbacks.safe_push(callback);
}

namespace {
struct plugin_pass : opt_pass {
  bool (*gate_function)(function *);
  unsigned (*execute_function)(function *);

  explicit plugin_pass(const pass_data &data) : opt_pass(data, g)
  {
  }
  bool gate(function *fun) override
  {
    return !gate_function || gate_function(fun);
  }
  unsigned execute(function *fun) override
  {
    return execute_function(fun);
  }
};
} // namespace

void add_pass(opt_pass_type type, const char *name, pass_positioning_ops position,
              const char *neighbour, bool (*gate)(function *), unsigned (*execute)(function *))
{
  plugin_pass *pass = new plugin_pass({type, name, OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0});
  pass->gate_function = gate;
  pass->execute_function = execute;
  register_pass_info info = {pass, neighbour, 1, position};
  register_callback(ccrh_plugin_name, PLUGIN_PASS_MANAGER_SETUP, NULL, &info);
}

tree keep_alive(tree node)
{
  static tree kept;
  static const ggc_root_tab roots[] = {
      {&kept, 1, sizeof(void *), &gt_ggc_mx_tree_node, &gt_pch_nx_tree_node}, LAST_GGC_ROOT_TAB};
  if (!kept)
    ggc_register_root_tab(roots);
  kept = tree_cons(NULL_TREE, node, kept);
  return node;
}

/* Only __attribute__((copy)) can apply a private attribute, and it must not. */
static tree refuse_copy(tree *, tree, tree, int, bool *no_add_attrs)
{
  *no_add_attrs = true;
  return NULL_TREE;
}

static void register_private_attribute(void *, void *spec)
{
  register_attribute((const attribute_spec *)spec);
}

void declare_private_attribute(const char *name)
{
  attribute_spec *spec = XCNEW(attribute_spec);
  spec->name = name;
  spec->max_length = -1;
  spec->handler = refuse_copy;
  register_callback(ccrh_plugin_name, PLUGIN_ATTRIBUTES, register_private_attribute, spec);
}

void add_private_attribute(tree decl, const char *name, tree values)
{
  DECL_ATTRIBUTES(decl) = tree_cons(get_identifier(name), values, DECL_ATTRIBUTES(decl));
}
