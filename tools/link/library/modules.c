/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/library/modules.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/files.h"
#include "link/options/inputs.h"
#include "link/options/request_options.h"
#include "object/object_editor.h"

#include <string.h>

static void add_module(module_list *modules, const char *title, const char *file_name,
                       struct ccrh_span bytes)
{
  /* The reader may convert what it is given. */
  char *copy = memcpy(allocate(bytes.length + 1), bytes.start, bytes.length);
  elf_file_list objects = {0};
  if (!read_elf_contents(copy, bytes.length, title, &objects))
    return;
  if (objects.count != 1 || objects.items[0]->type != ET_REL)
    report_error("%s is not an object, so it cannot be a module of a library", title);
  else
    APPEND(*modules, (struct module){stem_part(file_name), file_name, objects.items[0], bytes});
}

module_list read_modules(struct input_file file)
{
  module_list modules = {0};
  elf_file_list objects = {0};
  const char *library, *module;
  /* That reader reports damage, so the members below lie within the file. */
  if (!read_input_contents(&file, &objects) || !objects.count)
    return modules;
  if (!objects.items[0]->is_member) {
    bool is_module = split_parentheses(file.path, &library, &module);
    add_module(&modules, file.path,
               is_module ? format_text("%s.obj", module) : last_part(file.path), file.contents);
    return modules;
  }
  library_member_list members = stored_objects(file.contents, file.path);
  const char *extension = is_vendor_library(file.contents) ? ".obj" : "";
  for (EACH(member, members))
    add_module(&modules, format_text("%s(%s)", file.path, member->name),
               format_text("%s%s", last_part(member->name), extension), member->object);
  return modules;
}

struct module *find_module(const module_list *modules, const char *name)
{
  for (EACH(module, *modules))
    if (same_text(module->name, name))
      return module;
  return NULL;
}
