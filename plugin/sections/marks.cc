/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/marks.h"

#include "support/attributes.h"

/* LTO objects hold these values, so none may change its meaning. */
enum { MARK_SHORT_ACCESS = 1, MARK_PIC = 2, MARK_PID = 4 };

static hash_map<nofree_string_hash, section_info *> *sections;

section_info *find_section(const char *name)
{
  section_info **found = sections->get(name);
  return found ? *found : NULL;
}

static section_info *intern_name(const char *name)
{
  section_info *section = find_section(name);
  if (!section) {
    section = XCNEW(section_info);
    section->name = xstrdup(name);
    if (!ccrh_parse_section(section->name, &section->parts))
      gcc_unreachable();
    sections->put(section->name, section);
  }
  return section;
}

section_info *intern_section(const ccrh_section *parts)
{
  char name[CCRH_SECTION_NAME_SIZE];
  ccrh_format_section(parts, name);
  return intern_name(name);
}

static tree name_value(const section_info *section, tree rest)
{
  const char *name = section ? section->name : "";
  return tree_cons(NULL_TREE, build_string(strlen(name) + 1, name), rest);
}

static section_info *section_named_by(tree values)
{
  const char *name = TREE_STRING_POINTER(TREE_VALUE(values));
  return *name ? intern_name(name) : NULL;
}

static tree number_value(unsigned number, tree rest)
{
  return tree_cons(NULL_TREE, build_int_cst(unsigned_type_node, number), rest);
}

static tree values_of(const char *mark, tree decl)
{
  tree attribute = decl && DECL_P(decl) ? lookup_attribute(mark, DECL_ATTRIBUTES(decl)) : NULL_TREE;
  return attribute ? TREE_VALUE(attribute) : NULL_TREE;
}

void mark_section(tree decl, section_info *section, bool by_pragma)
{
  tree *values = &section->marks[by_pragma];
  if (!*values)
    *values = keep_alive(number_value(by_pragma, name_value(section, NULL_TREE)));
  add_private_attribute(decl, SECTION_MARK, *values);
}

section_info *marked_section(tree decl)
{
  tree values = values_of(SECTION_MARK, decl);
  if (!values)
    return NULL;
  /* Most questions in a row are about one section, and its marks are shared. */
  static section_info *latest;
  if (!latest || (values != latest->marks[false] && values != latest->marks[true]))
    latest = section_named_by(TREE_CHAIN(values));
  return latest;
}

bool is_placed_by_pragma(tree decl)
{
  tree values = values_of(SECTION_MARK, decl);
  return values && !integer_zerop(TREE_VALUE(values));
}

function_context context_of_options()
{
  bool moves = ccrh_opts.pic || ccrh_opts.pid;
  if (!CCRH_RH850)
    return function_context();
  return {moves || ccrh_opts.short_access == CCRH_YES, ccrh_opts.pic, ccrh_opts.pid, NULL, NULL};
}

void mark_context(tree function, const function_context *context)
{
  unsigned flags = (context->short_access ? MARK_SHORT_ACCESS : 0) | (context->pic ? MARK_PIC : 0) |
                   (context->pid ? MARK_PID : 0);
  if (flags || context->literals || context->images)
    add_private_attribute(
        function, CONTEXT_MARK,
        number_value(flags, name_value(context->literals, name_value(context->images, NULL_TREE))));
}

function_context marked_context(tree function)
{
  tree values = values_of(CONTEXT_MARK, function);
  if (!values)
    return function_context();
  unsigned flags = tree_to_uhwi(TREE_VALUE(values));
  tree names = TREE_CHAIN(values);
  return {(flags & MARK_SHORT_ACCESS) != 0, (flags & MARK_PIC) != 0, (flags & MARK_PID) != 0,
          section_named_by(names), section_named_by(TREE_CHAIN(names))};
}

void set_up_marks()
{
  sections = new hash_map<nofree_string_hash, section_info *>;
}
