/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map has parts, each under a title between stars. Three of them matter: the options name the
   -rom pairs, the Mapping List has the sections, and the Symbol List, which only -show=symbol adds,
   has the symbols. In both lists a name has a line of its own, and its numbers are on the next. */
#include "size/map_reader.h"

#include "base/c_string.h"
#include "base/numbers.h"
#include "base/report.h"
#include "base/table.h"
#include "base/wildcard.h"

#include <string.h>
#include <strings.h>

#define BLANKS " \t\r"

/* Each pattern is tried on each section, and the page seeks a row for each branch of an overlay. */
enum { MOST_ROM_PATTERNS = 1024, MOST_MAP_SECTIONS = 65536 };

struct map_reader {
  struct firmware *firmware;
  char *rest; /* the lines not yet read, or null */
  unsigned line_number;
  word_list rom_sides; /* a ROM name, its RAM name, and so on */
  struct table by_name;
};

/* Without the blanks at its end. Null at the end of the file. */
static char *take_line(struct map_reader *reader)
{
  char *line = reader->rest;
  if (!line)
    return NULL;
  size_t length = strcspn(line, "\n");
  reader->rest = line[length] ? line + length + 1 : NULL;
  reader->line_number++;
  while (length && strchr(BLANKS, line[length - 1]))
    length--;
  line[length] = '\0';
  return line;
}

/* Passes over empty lines. Null at the end of the part. */
static char *take_line_of_part(struct map_reader *reader)
{
  while (reader->rest && !starts_with(reader->rest, "*** ")) {
    char *line = take_line(reader);
    if (*line)
      return line;
  }
  return NULL;
}

static struct ccrh_span take_field(const char **text, const char *separators)
{
  const char *start = *text + strspn(*text, separators);
  *text = start + strcspn(start, separators);
  return (struct ccrh_span){start, (size_t)(*text - start)};
}

static bool take_number(const char **text, uint32_t *value)
{
  return parse_hexadecimal(take_field(text, BLANKS), value);
}

static bool refuse_line(const struct map_reader *reader, const char *wanted, const char *name)
{
  return report_error("%s:%u: expected %s of '%.80s'; the map is truncated or damaged",
                      reader->firmware->path, reader->line_number, wanted, name);
}

/* The options stand as they were written: in any case, perhaps as -ro, perhaps without the dash,
   and as A=B,C=D or (A,B),(C,D). rlink has accepted them, so only the names are of interest. */
static void read_options(struct map_reader *reader)
{
  bool is_rom = false, is_continued = false;
  for (char *line; (line = take_line_of_part(reader));) {
    line[strcspn(line, ";")] = '\0';
    const char *rest = line;
    if (!is_continued) {
      const char *option = lower_case(copy_span(take_field(&rest, BLANKS "-=&")));
      is_rom = same_text(option, "rom") || same_text(option, "ro");
    }
    struct ccrh_span text = ccrh_span_trim(ccrh_span_of(line));
    is_continued = text.length && text.start[text.length - 1] == '&';
    for (struct ccrh_span name; is_rom && (name = take_field(&rest, BLANKS ",=()\"&")).length;)
      APPEND(reader->rom_sides, copy_span(name));
  }
}

/* ATTRIBUTE is the column of -show=relocation_attribute, or empty. */
static enum holding holding_in_map(const char *name, struct ccrh_span attribute)
{
  static const char *const words[HOLDINGS] = {[HOLDS_CODE] = "TEXT",
                                              [HOLDS_CONSTANTS] = "CONST",
                                              [HOLDS_DATA] = "DATA",
                                              [HOLDS_BSS] = "BSS"};
  for (enum holding holding = HOLDS_CODE; holding < HOLDINGS; holding++)
    if (ccrh_span_is(attribute, words[holding]))
      return holding;
  struct ccrh_section parts;
  ccrh_parse_section(name, &parts);
  return holding_of_attribute(&parts);
}

static bool read_mapping_list(struct map_reader *reader)
{
  const char *heading = take_line_of_part(reader);
  if (!heading || !starts_with(heading, "SECTION"))
    return refuse_line(reader, "the heading", "Mapping List");
  for (const char *name; (name = take_line_of_part(reader));) {
    const char *numbers = take_line_of_part(reader);
    uint32_t first, last, size, alignment;
    if (!numbers || !take_number(&numbers, &first) || !take_number(&numbers, &last) ||
        !take_number(&numbers, &size) || !take_number(&numbers, &alignment) ||
        (size && (uint64_t)first + size - 1 != last))
      return refuse_line(reader, "the start, end, size and alignment", name);
    if (reader->firmware->sections.count == MOST_MAP_SECTIONS)
      return report_error("%s has more than %d sections", reader->firmware->path,
                          MOST_MAP_SECTIONS);
    struct firmware_section *section = allocate(sizeof *section);
    *section =
        (struct firmware_section){.name = name,
                                  .address = first,
                                  .size = size,
                                  .holding = holding_in_map(name, take_field(&numbers, BLANKS))};
    APPEND(reader->firmware->sections, section);
    table_put(&reader->by_name, name, section);
  }
  return true;
}

static bool read_symbol(struct map_reader *reader, const char *name,
                        struct firmware_section *section)
{
  const char *numbers = take_line_of_part(reader);
  uint32_t address, size;
  if (!numbers || !take_number(&numbers, &address) || !take_number(&numbers, &size) ||
      !strchr(numbers, ','))
    return refuse_line(reader, "the address, size and type", name);
  struct firmware_symbol symbol = name_symbol(name, true, strstr(numbers, ",l"));
  symbol.offset = address - section->address;
  symbol.size = size;
  if (size)
    APPEND(section->symbols, symbol);
  return true;
}

/* A symbol is indented by two blanks. The members that -show=struct adds are indented further. */
static bool read_symbol_list(struct map_reader *reader)
{
  struct firmware_section *section = NULL;
  for (const char *line; (line = take_line_of_part(reader));)
    if (starts_with(line, "SECTION="))
      section = table_get(&reader->by_name, line + strlen("SECTION="));
    else if (same_text(line, "Absolute value symbols"))
      section = NULL;
    else if (section && strspn(line, " ") == 2 && !read_symbol(reader, line + 2, section))
      return false;
  return true;
}

static void join_by_pattern(struct map_reader *reader, const char *rom, const char *ram)
{
  for (EACH(section, reader->firmware->sections)) {
    const char *name = wildcard_rename(rom, (*section)->name, ram);
    if (name)
      join_rom_pair(*section, table_get(&reader->by_name, name));
  }
}

/* As in the link, a pair that is named in full comes before any pattern. */
static bool join_pairs(struct map_reader *reader)
{
  const char **sides = reader->rom_sides.items;
  for (size_t i = 0; i + 1 < reader->rom_sides.count; i += 2)
    join_rom_pair(table_get(&reader->by_name, sides[i]), table_get(&reader->by_name, sides[i + 1]));
  for (size_t i = 0, patterns = 0; i + 1 < reader->rom_sides.count; i += 2) {
    if (!count_stars(sides[i]) || count_stars(sides[i]) != count_stars(sides[i + 1]))
      continue;
    if (++patterns > MOST_ROM_PATTERNS)
      return report_error("%s: -rom has more than %d pairs with wildcards", reader->firmware->path,
                          MOST_ROM_PATTERNS);
    join_by_pattern(reader, sides[i], sides[i + 1]);
  }
  return true;
}

bool looks_like_rlink_map(const char *text)
{
  return strstr(text, "\n*** Options ***");
}

bool read_rlink_map(const char *path, struct ccrh_span contents, struct firmware *firmware)
{
  *firmware = (struct firmware){.path = path};
  struct map_reader reader = {.firmware = firmware, .rest = copy_span(contents)};
  if (strlen(reader.rest) != contents.length)
    return report_error("%s holds NUL bytes, as UTF-16 does; save it as UTF-8 or ASCII", path);
  if (!looks_like_rlink_map(reader.rest))
    return report_error("%s is not a map in rlink's format; ccrh-link writes one with "
                        "'--map=rlink -list', or measure the image itself",
                        path);

  bool has_sections = false, is_sound = true;
  for (const char *line; is_sound && (line = take_line(&reader));)
    if (strcasecmp(line, "*** Options ***") == 0)
      read_options(&reader);
    else if (strcasecmp(line, "*** Mapping List ***") == 0)
      is_sound = has_sections = read_mapping_list(&reader);
    else if (strcasecmp(line, "*** Symbol List ***") == 0)
      is_sound = read_symbol_list(&reader);
  if (is_sound && !has_sections)
    return report_error("%s has no Mapping List; its link failed, or made no image", path);
  is_sound = is_sound && join_pairs(&reader);
  finish_firmware(firmware);
  return is_sound;
}
