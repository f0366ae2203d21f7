/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is a .obj or .lib file. It is either refused with a message, or converted; and then the
   copy that ld would get must read back as the same program, with every field inside its section.
 */
#include "base/c_string.h"
#include "quiet_console.h"
#include "link/checks/vendor_checks.h"
#include "object/elf_writer.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static size_t count_globals(const struct elf_file *file)
{
  size_t count = 0;
  for (EACH(symbol, file->symbols))
    count += symbol->binding != STB_LOCAL;
  return count;
}

static void compare(const struct elf_file *file, const struct elf_file *copy)
{
  if (copy->vendor || count_globals(copy) != count_globals(file))
    abort();
  for (size_t i = 0; i < file->sections.count; i++) {
    const struct elf_section *section = &file->sections.items[i], *twin = &copy->sections.items[i];
    if (!same_text(section->name, twin->name) ||
        (section->type != SHT_NOTE && section->size != twin->size))
      abort();
    for (EACH(relocation, section->relocations))
      if (relocation->offset >= section->size || relocation->symbol >= file->symbols.count)
        abort();
  }
}

static void try_copy(const elf_file_list *files)
{
  struct ccrh_span bytes =
      files->items[0]->is_member ? archive_bytes(files) : object_bytes(files->items[0]);
  elf_file_list copies = {0};
  if (!read_elf_contents(copy_span(bytes), bytes.length, "copy", &copies) ||
      copies.count != files->count)
    abort();
  struct program program = {0};
  for (size_t i = 0; i < files->count; i++) {
    compare(files->items[i], copies.items[i]);
    APPEND(program.objects, (struct object){files->items[i], true});
  }
  check_vendor_objects(&program);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  open_quiet_console();

  elf_file_list files = {0};
  bool is_read = read_elf_contents(copy_span((struct ccrh_span){(const char *)data, size}), size,
                                   "input", &files);
  if (is_read == (ccrh_error_count() != 0))
    abort();
  bool is_vendors = is_read && files.count;
  for (EACH(file, files))
    is_vendors &= (*file)->vendor != NULL;
  if (is_vendors)
    try_copy(&files);
  release_memory();
  return 0;
}
