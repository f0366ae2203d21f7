/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/library/editing.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/option_paths.h"

static struct module *need_module(const module_list *modules, const char *option, const char *name,
                                  const char *where)
{
  struct module *module = find_module(modules, name);
  if (!module)
    report_error("%s: there is no module '%s' in %s", option, name, where);
  return module;
}

static void replace(module_list *modules, const struct name_pair *replacement)
{
  const char *path = resolve_windows_path(replacement->left);
  module_list offered = read_modules((struct input_file){.path = path});
  if (replacement->right) {
    offered.items = need_module(&offered, "-replace", replacement->right, path);
    offered.count = offered.items != NULL;
  }
  for (EACH(module, offered)) {
    struct module *old = need_module(modules, "-replace", module->name, "the library");
    if (old)
      *old = *module;
  }
}

/* Those that are among NAMES, or those that are not. */
static module_list select_modules(const module_list *modules, const char *option,
                                  const word_list *names, bool keeps_named)
{
  struct table named = {0};
  for (EACH(name, *names))
    table_put(&named, *name, need_module(modules, option, *name, "the library"));
  module_list kept = {0};
  for (EACH(module, *modules))
    if ((table_get(&named, module->name) != NULL) == keeps_named)
      APPEND(kept, *module);
  return kept;
}

static void refuse_duplicates(const module_list *modules)
{
  struct table seen = {0};
  for (EACH(module, *modules)) {
    const struct module *first = table_get(&seen, module->name);
    if (first)
      report_error("%s and %s would both be the module '%s'; -replace changes a module, and "
                   "-allow_duplicate_module_name keeps both",
                   first->object->name, module->object->name, module->name);
    else
      table_put(&seen, module->name, module);
  }
}

module_list edit_modules(const struct library_options *options, const input_file_list *files)
{
  module_list modules = {0};
  for (EACH(file, *files)) {
    module_list own = read_modules(*file);
    for (EACH(module, own))
      APPEND(modules, *module);
  }
  for (EACH(replacement, options->replacements))
    replace(&modules, replacement);
  modules = select_modules(&modules, "-delete", &options->deleted, false);
  if (options->extracted.count)
    modules = select_modules(&modules, "-extract", &options->extracted, true);
  if (!options->allows_duplicates)
    refuse_duplicates(&modules);
  return modules;
}
