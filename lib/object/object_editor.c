/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nothing in the object moves. A table that grows is copied to the end of the file, and its header
   is pointed there. */
#include "object/object_editor.h"

#include "base/c_string.h"
#include "base/report.h"
#include "object/elf_writer.h"

#include <ar.h>
#include <libelf.h>
#include <string.h>

typedef VECTOR(char) buffer;

struct editor {
  buffer bytes;
  const char *name;
  size_t headers, sections;
};

#define HEADER(editor, index, field)                                                               \
  ((editor)->headers + (index) * sizeof(Elf32_Shdr) + offsetof(Elf32_Shdr, field))

static void add_bytes(buffer *out, const void *bytes, size_t size)
{
  out->items = make_room(out->items, out->count, size + 1, 1);
  memcpy(out->items + out->count, bytes, size);
  out->count += size;
}

static char *bytes_at(const struct editor *editor, size_t offset, size_t size)
{
  if (offset > editor->bytes.count || size > editor->bytes.count - offset)
    report_fatal("%s is truncated or damaged", editor->name);
  return editor->bytes.items + offset;
}

static uint32_t word_at(const struct editor *editor, size_t offset)
{
  return little_endian_word((const unsigned char *)bytes_at(editor, offset, 4));
}

static void set_word(const struct editor *editor, size_t offset, size_t value)
{
  for (size_t i = 0; i < 4; i++)
    bytes_at(editor, offset, 4)[i] = (char)(value >> 8 * i);
}

static buffer section_bytes(const struct editor *editor, size_t index)
{
  buffer copy = {0};
  uint32_t size = word_at(editor, HEADER(editor, index, sh_size));
  add_bytes(&copy, bytes_at(editor, word_at(editor, HEADER(editor, index, sh_offset)), size), size);
  return copy;
}

static void replace_section(struct editor *editor, size_t index, buffer contents)
{
  add_bytes(&editor->bytes, "\0\0\0", -editor->bytes.count % 4);
  set_word(editor, HEADER(editor, index, sh_offset), editor->bytes.count);
  set_word(editor, HEADER(editor, index, sh_size), contents.count);
  add_bytes(&editor->bytes, contents.items, contents.count);
}

/* PLACE holds an offset into STRINGS. */
static const char *name_at(const struct editor *editor, size_t place, const buffer *strings)
{
  uint32_t offset = word_at(editor, place);
  if (offset >= strings->count || !memchr(strings->items + offset, 0, strings->count - offset))
    report_fatal("%s is truncated or damaged", editor->name);
  return strings->items + offset;
}

static void rename_at(const struct editor *editor, size_t place, buffer *strings,
                      const struct table *names)
{
  const char *name = table_get(names, name_at(editor, place, strings));
  if (!name)
    return;
  set_word(editor, place, strings->count);
  add_bytes(strings, name, strlen(name) + 1);
}

/* ccrh-as tells a section's attribute in a note that has the section's name. */
static void rename_in_notes(struct editor *editor, size_t index, const struct table *names)
{
  struct editor old = {.bytes = section_bytes(editor, index), .name = editor->name};
  struct editor new = {.name = editor->name};
  for (size_t at = 0; at < old.bytes.count;) {
    size_t head = sizeof(Elf32_Nhdr) + (word_at(&old, at) + (size_t)3) / 4 * 4;
    size_t size = word_at(&old, at + offsetof(Elf32_Nhdr, n_descsz)), start = new.bytes.count;
    struct ccrh_span text = {bytes_at(&old, at + head, size), size};
    struct ccrh_section_note note;
    if (word_at(&old, at + offsetof(Elf32_Nhdr, n_type)) == CCRH_SECTION_NOTE_TYPE &&
        ccrh_parse_section_note(text, &note) && table_get_span(names, note.name)) {
      note.name = ccrh_span_of(table_get_span(names, note.name));
      text = ccrh_span_of(ccrh_section_note_text(&note));
      text.length++;
    }
    add_bytes(&new.bytes, bytes_at(&old, at, head), head);
    set_word(&new, start + offsetof(Elf32_Nhdr, n_descsz), text.length);
    add_bytes(&new.bytes, text.start, text.length);
    add_bytes(&new.bytes, "\0\0\0", -new.bytes.count % 4);
    at += head + (size + 3) / 4 * 4;
  }
  if (new.bytes.count)
    replace_section(editor, index, new.bytes);
}

static void rename_sections(struct editor *editor, const struct table *names)
{
  size_t table = word_at(editor, offsetof(Elf32_Ehdr, e_shnum)) >> 16;
  buffer strings = section_bytes(editor, table);
  for (size_t i = 1; i < editor->sections; i++)
    if (word_at(editor, HEADER(editor, i, sh_flags)) & SHF_ALLOC)
      rename_at(editor, HEADER(editor, i, sh_name), &strings, names);
    else if (same_text(name_at(editor, HEADER(editor, i, sh_name), &strings), CCRH_NOTE_SECTION))
      rename_in_notes(editor, i, names);
  replace_section(editor, table, strings);
}

static uint32_t swapped(uint32_t number, uint32_t a, uint32_t b)
{
  return number == a ? b : number == b ? a : number;
}

static void swap_references(const struct editor *editor, uint32_t a, uint32_t b)
{
  for (size_t i = 1; i < editor->sections; i++) {
    uint32_t type = word_at(editor, HEADER(editor, i, sh_type));
    size_t signature = HEADER(editor, i, sh_info);
    if (type == SHT_GROUP)
      set_word(editor, signature, swapped(word_at(editor, signature), a, b));
    size_t start = word_at(editor, HEADER(editor, i, sh_offset));
    size_t size = type == SHT_RELA ? word_at(editor, HEADER(editor, i, sh_size)) : 0;
    for (size_t at = offsetof(Elf32_Rela, r_info); at < size; at += sizeof(Elf32_Rela)) {
      uint32_t info = word_at(editor, start + at);
      set_word(editor, start + at,
               ELF32_R_INFO(swapped(ELF32_R_SYM(info), a, b), ELF32_R_TYPE(info)));
    }
  }
}

/* ELF wants the local symbols first, so the symbol changes places with the first global one. */
static void localise(const struct editor *editor, size_t table, uint32_t number)
{
  size_t start = word_at(editor, HEADER(editor, table, sh_offset));
  char *symbol = bytes_at(editor, start + number * sizeof(Elf32_Sym), sizeof(Elf32_Sym));
  char *info = symbol + offsetof(Elf32_Sym, st_info);
  *info = (char)ELF32_ST_INFO(STB_LOCAL, ELF32_ST_TYPE(*info));
  uint32_t first = word_at(editor, HEADER(editor, table, sh_info));
  if (first > number)
    return;
  char *other = bytes_at(editor, start + first * sizeof(Elf32_Sym), sizeof(Elf32_Sym));
  char spare[sizeof(Elf32_Sym)];
  memcpy(spare, other, sizeof spare);
  memmove(other, symbol, sizeof spare);
  memcpy(symbol, spare, sizeof spare);
  swap_references(editor, first, number);
  set_word(editor, HEADER(editor, table, sh_info), first + 1);
}

static void edit_symbols(struct editor *editor, size_t table, const struct object_edits *edits)
{
  size_t start = word_at(editor, HEADER(editor, table, sh_offset));
  size_t count = word_at(editor, HEADER(editor, table, sh_size)) / sizeof(Elf32_Sym);
  size_t strings_index = word_at(editor, HEADER(editor, table, sh_link));
  buffer strings = section_bytes(editor, strings_index);
  for (uint32_t i = 1; i < count; i++) {
    size_t symbol = start + i * sizeof(Elf32_Sym);
    if (ELF32_ST_BIND(*bytes_at(editor, symbol + offsetof(Elf32_Sym, st_info), 1)) == STB_LOCAL)
      continue;
    bool is_localised = table_get(&edits->localised, name_at(editor, symbol, &strings));
    rename_at(editor, symbol, &strings, &edits->symbols);
    if (is_localised)
      localise(editor, table, i);
  }
  replace_section(editor, strings_index, strings);
}

struct ccrh_span edited_object(struct ccrh_span object, const char *name,
                               const struct object_edits *edits)
{
  struct editor editor = {.name = name};
  add_bytes(&editor.bytes, object.start, object.length);
  editor.headers = word_at(&editor, offsetof(Elf32_Ehdr, e_shoff));
  editor.sections = word_at(&editor, offsetof(Elf32_Ehdr, e_shnum)) & UINT16_MAX;
  if (object.start[EI_CLASS] != ELFCLASS32 || object.start[EI_DATA] != ELFDATA2LSB)
    report_fatal("%s is not an object file for the RH850", name);
  if (!editor.sections)
    report_fatal("%s has too many sections for its names to be changed", name);
  rename_sections(&editor, &edits->sections);
  for (size_t i = 1; i < editor.sections; i++)
    if (word_at(&editor, HEADER(&editor, i, sh_type)) == SHT_SYMTAB)
      edit_symbols(&editor, i, edits);
  return (struct ccrh_span){editor.bytes.items, editor.bytes.count};
}

static bool is_archive(struct ccrh_span contents)
{
  return contents.length >= SARMAG && memcmp(contents.start, ARMAG, SARMAG) == 0;
}

static void list_archive_members(struct ccrh_span contents, library_member_list *members)
{
  Elf *archive = elf_memory(copy_span(contents), contents.length), *member;
  for (Elf_Cmd command = ELF_C_READ_MMAP; (member = elf_begin(-1, command, archive));
       elf_end(member)) {
    const Elf_Arhdr *header = elf_getarhdr(member);
    if (header && header->ar_name[0] != '/')
      APPEND(*members, (struct library_member){
                           copy_text(header->ar_name),
                           {contents.start + elf_getbase(member), (size_t)header->ar_size}});
    command = elf_next(member);
  }
  elf_end(archive);
}

library_member_list stored_objects(struct ccrh_span contents, const char *path)
{
  library_member_list members = {0};
  if (is_vendor_library(contents))
    list_library_members(contents, path, &members);
  else if (is_archive(contents))
    list_archive_members(contents, &members);
  else
    APPEND(members, (struct library_member){path, contents});
  return members;
}

static struct ccrh_span with_vendor_objects(struct ccrh_span contents, const char *path,
                                            const library_member_list *objects)
{
  struct editor editor = {.name = path};
  add_bytes(&editor.bytes, contents.start, contents.length);
  for (EACH(member, *objects)) {
    size_t place = library_object_place((size_t)(member - objects->items));
    set_word(&editor, place, editor.bytes.count);
    set_word(&editor, place + 4, member->object.length);
    add_bytes(&editor.bytes, member->object.start, member->object.length);
  }
  return (struct ccrh_span){editor.bytes.items, editor.bytes.count};
}

struct ccrh_span with_objects(struct ccrh_span contents, const char *path,
                              const library_member_list *objects)
{
  if (is_vendor_library(contents))
    return with_vendor_objects(contents, path, objects);
  if (!is_archive(contents))
    return objects->items[0].object;
  archive_member_list members = {0};
  for (EACH(member, *objects)) {
    elf_file_list files = {0};
    if (!read_elf_contents(copy_span(member->object), member->object.length, path, &files))
      report_fatal("%s(%s) cannot be changed", path, member->name);
    APPEND(members, (struct archive_member){member->name, member->object, files.items[0]});
  }
  return archive_of(&members);
}
