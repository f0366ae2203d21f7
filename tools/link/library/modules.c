/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/library/modules.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/files.h"
#include "object/vendor_library.h"

#include <errno.h>
#include <libelf.h>
#include <string.h>

enum { LARGEST_INPUT = 1 << 30 };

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

static const char *last_part(const char *path)
{
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

static bool add_archive_members(module_list *modules, const char *path, struct ccrh_span contents)
{
  elf_version(EV_CURRENT);
  Elf *archive = elf_memory((char *)contents.start, contents.length);
  bool is_archive = elf_kind(archive) == ELF_K_AR;
  Elf_Cmd next = is_archive ? ELF_C_READ_MMAP : ELF_C_NULL;
  for (Elf *member; (member = elf_begin(-1, next, archive)); elf_end(member)) {
    const Elf_Arhdr *header = elf_getarhdr(member);
    if (header && *header->ar_name != '/')
      add_module(modules, format_text("%s(%s)", path, header->ar_name),
                 copy_text(last_part(header->ar_name)),
                 (struct ccrh_span){contents.start + elf_getbase(member), (size_t)header->ar_size});
    next = elf_next(member);
  }
  elf_end(archive);
  return is_archive;
}

module_list read_modules(const char *path)
{
  module_list modules = {0};
  library_member_list members = {0};
  struct ccrh_span contents;
  /* That reader reports damage, so the members below lie within the file. */
  if (!read_elf_files(path, &(elf_file_list){0}))
    return modules;
  if (!read_whole_file(path, LARGEST_INPUT, &contents))
    report_fatal("cannot read %s: %s", path, strerror(errno));
  if (is_vendor_library(contents))
    list_library_members(contents, path, &members);
  else if (!add_archive_members(&modules, path, contents))
    add_module(&modules, path, last_part(path), contents);
  for (EACH(member, members))
    add_module(&modules, format_text("%s(%s)", path, member->name),
               format_text("%s.obj", last_part(member->name)), member->object);
  return modules;
}

struct module *find_module(const module_list *modules, const char *name)
{
  for (EACH(module, *modules))
    if (same_text(module->name, name))
      return module;
  return NULL;
}
