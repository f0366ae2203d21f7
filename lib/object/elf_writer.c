/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "object/elf_writer.h"

#include "object/vendor_facts.h"

#include <ar.h>
#include <string.h>

typedef VECTOR(char) buffer;

static void put_bytes(buffer *out, const void *bytes, size_t size)
{
  if (!size)
    return;
  out->items = make_room(out->items, out->count, size, 1);
  memcpy(out->items + out->count, bytes, size);
  out->count += size;
}

#define PUT_WORDS(out, ...)                                                                        \
  put_words(out, (const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / 4)
static void put_words(buffer *out, const uint32_t *words, size_t count)
{
  for (size_t i = 0; i < 4 * count; i++)
    APPEND(*out, (char)(words[i / 4] >> i % 4 * 8));
}

/* Returns where it starts. */
static uint32_t put_string(buffer *out, const char *text)
{
  size_t start = out->count;
  put_bytes(out, text, strlen(text) + 1);
  return (uint32_t)start;
}

static void pad(buffer *out, size_t multiple)
{
  while (out->count % multiple)
    APPEND(*out, 0);
}

struct writer {
  buffer body, headers, strings; /* one table of strings serves sections and symbols */
  uint32_t sections;
};

static void add_section(struct writer *writer, const char *name, Elf32_Shdr header,
                        const void *bytes)
{
  PUT_WORDS(&writer->headers, put_string(&writer->strings, name), header.sh_type, header.sh_flags,
            0, (uint32_t)(sizeof(Elf32_Ehdr) + writer->body.count), header.sh_size, header.sh_link,
            header.sh_info, header.sh_addralign, header.sh_entsize);
  if (header.sh_type != SHT_NOBITS)
    put_bytes(&writer->body, bytes, header.sh_size);
  pad(&writer->body, 4);
  writer->sections++;
}

static void add_contents(struct writer *writer, const struct elf_section *section)
{
  buffer notes = {0};
  for (EACH(note, section->notes)) {
    PUT_WORDS(&notes, sizeof CCRH_NOTE_OWNER, (uint32_t)strlen(note->descriptor.start) + 1,
              note->type);
    put_string(&notes, CCRH_NOTE_OWNER);
    pad(&notes, 4);
    put_string(&notes, note->descriptor.start);
    pad(&notes, 4);
  }
  add_section(writer, section->name,
              (Elf32_Shdr){.sh_type = section->type,
                           .sh_flags = (uint32_t)section->flags,
                           .sh_size = (uint32_t)(notes.count ? notes.count : section->size),
                           .sh_addralign = (uint32_t)section->alignment},
              notes.count ? (const void *)notes.items : section->bytes);
}

/* ELF wants the local symbols first, so this returns the new number of each. */
static const uint32_t *add_symbols(struct writer *writer, const struct elf_file *file,
                                   uint32_t strings_index)
{
  uint32_t *numbers = allocate(file->symbols.count * sizeof *numbers), count = 1, locals = 0;
  buffer table = {0};
  PUT_WORDS(&table, 0, 0, 0, 0);
  for (int is_local = 1; is_local >= 0; is_local--) {
    locals = count;
    for (EACH(symbol, file->symbols)) {
      if ((symbol->binding == STB_LOCAL) != is_local || (is_local && !symbol->is_defined))
        continue;
      numbers[symbol - file->symbols.items] = count++;
      uint32_t index = symbol->section      ? (uint32_t)(symbol->section - file->sections.items)
                       : symbol->is_defined ? SHN_ABS
                                            : SHN_UNDEF;
      PUT_WORDS(&table,
                symbol->type == STT_SECTION ? 0 : put_string(&writer->strings, symbol->name),
                (uint32_t)symbol->value, (uint32_t)symbol->size,
                ELF32_ST_INFO(symbol->binding, symbol->type) | index << 16);
    }
  }
  add_section(writer, ".symtab",
              (Elf32_Shdr){.sh_type = SHT_SYMTAB,
                           .sh_size = (uint32_t)table.count,
                           .sh_link = strings_index,
                           .sh_info = locals,
                           .sh_addralign = 4,
                           .sh_entsize = sizeof(Elf32_Sym)},
              table.items);
  return numbers;
}

static void add_relocations(struct writer *writer, const struct elf_file *file, uint32_t index,
                            const uint32_t *numbers)
{
  const struct elf_section *section = &file->sections.items[index];
  buffer table = {0};
  for (EACH(entry, section->relocations))
    PUT_WORDS(&table, entry->offset, ELF32_R_INFO(numbers[entry->symbol], entry->type),
              (uint32_t)entry->addend);
  add_section(writer, format_text(".rela%s", section->name),
              (Elf32_Shdr){.sh_type = SHT_RELA,
                           .sh_size = (uint32_t)table.count,
                           .sh_link = (uint32_t)file->sections.count,
                           .sh_info = index,
                           .sh_addralign = 4,
                           .sh_entsize = sizeof(Elf32_Rela)},
              table.items);
}

struct ccrh_span object_bytes(const struct elf_file *file)
{
  struct writer writer = {.sections = 1};
  put_string(&writer.strings, "");
  put_bytes(&writer.headers, &(Elf32_Shdr){0}, sizeof(Elf32_Shdr));
  uint32_t strings_index = (uint32_t)file->sections.count + 1;
  for (size_t i = 1; i < file->sections.count; i++) {
    add_contents(&writer, &file->sections.items[i]);
    strings_index += file->sections.items[i].relocations.count != 0;
  }
  const uint32_t *numbers = add_symbols(&writer, file, strings_index);
  for (uint32_t i = 1; i < file->sections.count; i++)
    if (file->sections.items[i].relocations.count)
      add_relocations(&writer, file, i, numbers);
  /* The table holds its own name, so it cannot go through add_section. */
  uint32_t name = put_string(&writer.strings, ".strtab");
  PUT_WORDS(&writer.headers, name, SHT_STRTAB, 0, 0,
            (uint32_t)(sizeof(Elf32_Ehdr) + writer.body.count), (uint32_t)writer.strings.count, 0,
            0, 1, 0);
  put_bytes(&writer.body, writer.strings.items, writer.strings.count);
  pad(&writer.body, 4);

  buffer out = {0};
  put_bytes(&out,
            (const char[EI_NIDENT]){ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS32, ELFDATA2LSB,
                                    EV_CURRENT},
            EI_NIDENT);
  PUT_WORDS(&out, ET_REL | EM_V800 << 16, EV_CURRENT, 0, 0,
            (uint32_t)(sizeof(Elf32_Ehdr) + writer.body.count), EF_RH850_V3, sizeof(Elf32_Ehdr),
            sizeof(Elf32_Shdr) << 16, (writer.sections + 1) | strings_index << 16);
  put_bytes(&out, writer.body.items, writer.body.count);
  put_bytes(&out, writer.headers.items, writer.headers.count);
  return (struct ccrh_span){out.items, out.count};
}

static void put_member(buffer *out, const char *name, const void *bytes, size_t size)
{
  put_bytes(out, format_text("%-16s%-12d%-6d%-6d%-8d%-10zu" ARFMAG, name, 0, 0, 0, 644, size),
            sizeof(struct ar_hdr));
  put_bytes(out, bytes, size);
  pad(out, 2);
}

static void put_big_endian(buffer *out, size_t number)
{
  for (int shift = 24; shift >= 0; shift -= 8)
    APPEND(*out, (char)(number >> shift));
}

struct ccrh_span archive_of(const archive_member_list *members)
{
  buffer body = {0}, names = {0}, symbols = {0}, index = {0}, out = {0};
  VECTOR(size_t) homes = {0};
  for (EACH(member, *members)) {
    for (EACH(symbol, member->object->symbols))
      if (symbol->is_defined && symbol->binding != STB_LOCAL) {
        put_string(&symbols, symbol->name);
        APPEND(homes, body.count);
      }

    put_member(&body, format_text("/%zu", names.count), member->bytes.start, member->bytes.length);
    for (const char *letter = member->name; *letter; letter++)
      APPEND(names, *letter == '\n' ? '?' : *letter);
    put_bytes(&names, "/\n", 2);
  }
  pad(&symbols, 2);
  pad(&names, 2);
  size_t body_start =
      SARMAG + 2 * sizeof(struct ar_hdr) + 4 * (1 + homes.count) + symbols.count + names.count;
  put_big_endian(&index, homes.count);
  for (EACH(home, homes))
    put_big_endian(&index, body_start + *home);
  put_bytes(&index, symbols.items, symbols.count);

  put_bytes(&out, ARMAG, SARMAG);
  if (members->count) {
    put_member(&out, "/", index.items, index.count);
    put_member(&out, "//", names.items, names.count);
  }
  put_bytes(&out, body.items, body.count);
  return (struct ccrh_span){out.items, out.count};
}

struct ccrh_span archive_bytes(const elf_file_list *members)
{
  archive_member_list written = {0};
  for (EACH(member, *members))
    APPEND(written, (struct archive_member){(*member)->member,
                                            (*member)->contents.length ? (*member)->contents
                                                                       : object_bytes(*member),
                                            *member});
  return archive_of(&written);
}
