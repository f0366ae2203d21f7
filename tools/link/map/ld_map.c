/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An output section's name starts a line, and an input section's follows one blank. After the name
   come an address and a size, on the next line if the name is long. */
#include "link/map/ld_map.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool take_number(const char **rest, uint32_t *number)
{
  const char *start = *rest + strspn(*rest, " ");
  char *end;
  if (!starts_with(start, "0x"))
    return false;
  *number = (uint32_t)strtoull(start, &end, 16);
  *rest = end + strspn(end, " ");
  return true;
}

static struct mapped_section *add_section(struct table *sections, const char *name,
                                          struct piece numbers)
{
  static const char LOAD[] = "load address";
  struct mapped_section *section = allocate(sizeof *section);
  *section = (struct mapped_section){numbers.address, numbers.address, numbers.size, {0}};
  if (starts_with(numbers.file, LOAD))
    take_number(&(const char *){numbers.file + strlen(LOAD)}, &section->load_address);
  table_put(sections, name, section);
  return section;
}

static void add_piece(struct mapped_section *section, struct piece piece)
{
  struct piece *last =
      section->pieces.count ? &section->pieces.items[section->pieces.count - 1] : NULL;
  if (!last || !same_text(last->file, piece.file))
    APPEND(section->pieces, piece);
  else if (piece.size)
    last->size = piece.address + piece.size - last->address;
}

struct table read_ld_map(const char *path)
{
  struct ccrh_span text;
  if (!read_whole_file(path, SIZE_MAX - 1, &text))
    report_fatal("cannot read %s: %s", path, strerror(errno));
  struct table sections = {0};
  struct mapped_section *section = NULL;
  const char *name = NULL, *start = strstr(text.start, "Linker script and memory map\n");
  bool is_input = false;
  for (struct ccrh_span lines = ccrh_span_of(start ? start : ""); lines.start;) {
    const char *rest = copy_span(ccrh_span_cut(&lines, '\n'));
    size_t indent = strspn(rest, " ");
    if (indent <= 1) {
      is_input = indent;
      name = copy_span((struct ccrh_span){rest + indent, strcspn(rest + indent, " ")});
      rest += indent + strlen(name);
      if (!*rest)
        continue;
    }
    struct piece piece;
    if (name && *name != '*' && take_number(&rest, &piece.address) &&
        take_number(&rest, &piece.size)) {
      piece.file = rest;
      if (!is_input)
        section = add_section(&sections, name, piece);
      else if (section)
        add_piece(section, piece);
    }
    name = NULL;
  }
  return sections;
}
