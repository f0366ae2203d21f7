/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "object/vendor_library.h"

#include "base/report.h"
#include "object/elf_file.h"

#include <string.h>

#define MAGIC "HLIB"
enum {
  COUNT_AT = 8,
  NAMES_AT = 12,
  HEADER_SIZE = 20,
  OBJECT_AT = 8,
  ENTRY_SIZE = 20,
  LONGEST_NAME = 1024
};

bool is_vendor_library(struct ccrh_span contents)
{
  return contents.length >= strlen(MAGIC) && memcmp(contents.start, MAGIC, strlen(MAGIC)) == 0;
}

static uint32_t word_at(const char *place)
{
  return little_endian_word((const unsigned char *)place);
}

/* The part of WHOLE whose offset and size are the two words at PLACE. */
static bool find_part(struct ccrh_span whole, const char *place, struct ccrh_span *part)
{
  uint32_t offset = word_at(place), size = word_at(place + 4);
  if (offset > whole.length || size > whole.length - offset)
    return false;
  *part = (struct ccrh_span){whole.start + offset, size};
  return true;
}

bool list_library_members(struct ccrh_span contents, const char *path, library_member_list *members)
{
  struct ccrh_span names;
  if (contents.length < HEADER_SIZE || !find_part(contents, contents.start + NAMES_AT, &names) ||
      word_at(contents.start + COUNT_AT) > (contents.length - HEADER_SIZE) / ENTRY_SIZE)
    return report_error("%s is truncated or damaged", path);
  size_t room = contents.length;
  for (size_t i = 0; i < word_at(contents.start + COUNT_AT); i++) {
    const char *entry = contents.start + HEADER_SIZE + i * ENTRY_SIZE;
    struct ccrh_span own_names, name = {0}, object;
    if (find_part(names, entry, &own_names))
      name = ccrh_span_cut(&own_names, '\0');
    if (!name.length || name.length > LONGEST_NAME || !own_names.start)
      return report_error("%s is damaged: member %zu has no name", path, i + 1);
    if (!find_part(contents, entry + OBJECT_AT, &object) || object.length > room)
      return report_error("%s(%s) is truncated or damaged", path, copy_span(name));
    room -= object.length;
    APPEND(*members, (struct library_member){copy_span(name), object});
  }
  return true;
}

size_t library_object_place(size_t index)
{
  return HEADER_SIZE + index * ENTRY_SIZE + OBJECT_AT;
}
