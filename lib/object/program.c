/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides which archive members are linked. All files are read and their global symbols entered.
   Then a queue of needed symbols pulls in each member that defines one, whose own references join
   the queue. */
#include "object/program.h"

#include "base/c_string.h"
#include "base/report.h"
#include "ccrh/offset_symbol.h"
#include "object/vendor_facts.h"

#include <ctype.h>
#include <string.h>

static bool is_rh850_object(const struct elf_file *file)
{
  if (file->machine != EM_V800 && file->machine != EM_V850)
    return report_error("%s is not for the RH850 (its ELF machine is %u); compile it with the "
                        "RH850 GCC",
                        file->name, file->machine);
  return file->type == ET_REL ||
         report_error("%s is a linked image, not an object file", file->name);
}

static void read_input(struct program *program, struct input_file *input)
{
  elf_file_list files = {0};
  struct ccrh_span own = input->contents;
  if (own.start ? !read_elf_contents(copy_span(own), own.length, input->path, &files)
                : !read_elf_files(input->path, &files))
    return;
  input->is_empty = !files.count;
  input->is_archive = input->is_empty || files.items[0]->is_member;
  for (EACH(file, files)) {
    if (!is_rh850_object(*file))
      return;
    if (!(*file)->vendor != !files.items[0]->vendor) {
      report_error("%s has objects of both CC-RH and GCC; put them in two libraries", input->path);
      return;
    }
    assume_double_size(*file, program->assumed_double_size);
    input->has_lto_code |= (*file)->has_lto_code;
    APPEND(program->objects, (struct object){*file, !input->is_archive || input->is_whole});
  }
  input->objects = files;
  program->has_lto_code |= input->has_lto_code;
}

/* Room for every global symbol, so that none ever moves. */
static void reserve_symbols(struct program *program, size_t roots)
{
  size_t all = roots + 3 * program->wrapped.count, defined = 0;
  for (EACH(object, program->objects))
    for (EACH(entry, object->file->symbols)) {
      all += entry->binding != STB_LOCAL;
      defined += entry->binding != STB_LOCAL && entry->is_defined;
    }
  program->symbols.items = allocate(all * sizeof *program->symbols.items);
  table_reserve(&program->symbols_by_name, defined);
}

static struct symbol *intern_symbol(struct program *program, const char *name)
{
  struct symbol *symbol = table_get(&program->symbols_by_name, name);
  if (!symbol) {
    symbol = &program->symbols.items[program->symbols.count++];
    symbol->name = name;
    table_put(&program->symbols_by_name, name, symbol);
  }
  return symbol;
}

static int strength(const struct object *object, const struct elf_symbol *definition)
{
  if (!object->is_linked)
    return 0;
  return definition->binding == STB_WEAK ? 1 : definition->is_common ? 2 : 3;
}

typedef VECTOR(struct symbol *) symbol_queue;

static void need(struct symbol *symbol, symbol_queue *needed)
{
  if (!symbol->is_needed)
    APPEND(*needed, symbol);
  symbol->is_needed = true;
}

static void enter_symbols(struct program *program, struct object *object, symbol_queue *needed)
{
  for (EACH(entry, object->file->symbols)) {
    if (entry->binding == STB_LOCAL)
      continue;
    struct symbol *symbol = intern_symbol(program, entry->name);
    if (entry->is_defined) {
      if (!symbol->definition ||
          strength(object, entry) > strength(symbol->definer, symbol->definition)) {
        symbol->definition = entry;
        symbol->definer = object;
      }
      continue;
    }
    if (!symbol->user || (object->is_linked && !symbol->user->is_linked))
      symbol->user = object;
    symbol->has_strong_reference |= entry->binding != STB_WEAK;
    if (object->is_linked && entry->binding != STB_WEAK)
      need(symbol->redirection ? symbol->redirection : symbol, needed);
  }
}

static void enter_wrapped_symbols(struct program *program)
{
  for (EACH(name, program->wrapped)) {
    struct symbol *symbol = intern_symbol(program, format_text("_%s", *name));
    symbol->redirection = intern_symbol(program, format_text("___wrap_%s", *name));
    intern_symbol(program, format_text("___real_%s", *name))->redirection = symbol;
  }
}

static void link_object(struct program *program, struct object *object, symbol_queue *needed)
{
  if (!object || object->is_linked)
    return;
  object->is_linked = true;
  enter_symbols(program, object, needed);
}

/* As with ld, a common symbol takes the member that gives the variable a value. */
static bool initialises_common(const struct program *program, const struct object *member)
{
  for (EACH(entry, member->file->symbols)) {
    if (entry->binding != STB_GLOBAL || !entry->section || entry->is_common ||
        entry->type == STT_FUNC)
      continue;
    const struct symbol *symbol = find_symbol(program, entry->name);
    if (symbol->definition->is_common && symbol->definer->is_linked)
      return true;
  }
  return false;
}

static void satisfy(struct program *program, symbol_queue *needed)
{
  size_t next = 0;
  do {
    for (; next < needed->count; next++)
      link_object(program, needed->items[next]->definer, needed);
    for (EACH(object, program->objects))
      if (!object->is_linked && initialises_common(program, object))
        link_object(program, object, needed);
  } while (next < needed->count);
}

void take_members(struct program *program, const word_list *names)
{
  symbol_queue needed = {0};
  for (EACH(name, *names)) {
    struct symbol *symbol = table_get(&program->symbols_by_name, *name);
    if (symbol && symbol->definition)
      need(symbol, &needed);
  }
  satisfy(program, &needed);
}

void read_program(struct program *program, const word_list *roots)
{
  /* As with rlink, the members of libraries come after all objects. */
  for (EACH(input, program->files))
    read_input(program, input);
  __typeof__(program->objects) in_order = {0};
  for (int members = 0; members < 2; members++)
    for (EACH(object, program->objects))
      if (object->file->is_member == members)
        APPEND(in_order, *object);
  program->objects = in_order;

  reserve_symbols(program, roots->count);
  enter_wrapped_symbols(program);
  symbol_queue needed = {0};
  for (EACH(root, *roots))
    need(intern_symbol(program, *root), &needed);
  for (EACH(object, program->objects))
    enter_symbols(program, object, &needed);
  satisfy(program, &needed);
}

const struct symbol *find_symbol(const struct program *program, const char *name)
{
  return table_get(&program->symbols_by_name, name);
}

bool is_defined(const struct program *program, const char *name)
{
  const struct symbol *symbol = find_symbol(program, name);
  return symbol && symbol->definition;
}

bool is_referenced(const struct program *program, const char *name)
{
  const struct symbol *symbol = find_symbol(program, name);
  return symbol && symbol->user && symbol->user->is_linked;
}

static const char *strip_decoration(const char *symbol, bool is_static)
{
  symbol += *symbol == '_';
  /* GCC numbers a static local as NAME.N, or as NAME___N on this target. */
  size_t length = *symbol ? 1 + strcspn(symbol + 1, ".") : 0, stem = length;
  while (stem && isdigit((unsigned char)symbol[stem - 1]))
    stem--;
  if (is_static && stem > 3 && stem < length && starts_with(symbol + stem - 3, "___"))
    length = stem - 3;
  return copy_span((struct ccrh_span){symbol, length});
}

const char *source_name(const char *symbol)
{
  return strip_decoration(symbol, strstr(symbol, CCRH_STATIC_INFIX));
}

const char *local_source_name(const char *symbol)
{
  return strip_decoration(symbol, true);
}
