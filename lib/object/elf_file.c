/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "object/elf_file.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/table.h"
#include "ccrh/function_note.h"
#include "object/thin_archive.h"
#include "object/vendor_facts.h"
#include "object/vendor_library.h"
#include "object/vendor_object.h"

#include <ar.h>
#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The V850's index for small common symbols. */
enum { SHN_SMALL_COMMON = SHN_LORESERVE };

static const struct elf_section common_section = {
    .name = "COMMON", .type = SHT_NOBITS, .flags = SHF_ALLOC | SHF_WRITE};
static const struct elf_section small_common_section = {
    .name = ".scommon", .type = SHT_NOBITS, .flags = SHF_ALLOC | SHF_WRITE};

static bool reads_whole;

bool describe_section(const struct elf_section *section, struct ccrh_section *parts)
{
  ccrh_parse_section(section->name, parts);
  if (section->declared) {
    parts->attribute = section->declared->attribute;
    parts->bss = section->declared->is_bss;
  }
  return parts->attribute;
}

bool takes_memory(const struct elf_section *section)
{
  return (section->flags & SHF_ALLOC) && section->size;
}

uint32_t little_endian_word(const unsigned char *bytes)
{
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

bool is_startup_table(const char *name)
{
  return starts_with(name, COPY_TABLE) || starts_with(name, CLEAR_TABLE);
}

/* Empty when the section cannot be read. The copy ends in a NUL. */
static struct ccrh_span copy_contents(Elf *elf, size_t index)
{
  Elf_Data *data = elf_rawdata(elf_getscn(elf, index), NULL);
  struct ccrh_span contents = {"", 0};
  if (data && data->d_buf)
    contents = (struct ccrh_span){data->d_buf, data->d_size};
  return (struct ccrh_span){copy_span(contents), contents.length};
}

static uint64_t load_address(Elf *elf, const GElf_Shdr *header)
{
  GElf_Phdr segment;
  for (int i = 0; header->sh_type != SHT_NOBITS && gelf_getphdr(elf, i, &segment); i++)
    if (segment.p_type == PT_LOAD && header->sh_offset - segment.p_offset < segment.p_filesz)
      return segment.p_paddr + (header->sh_offset - segment.p_offset);
  return header->sh_addr;
}

static void read_notes(Elf_Scn *source, struct elf_section *section)
{
  Elf_Data *data = section->type == SHT_NOTE ? elf_getdata(source, NULL) : NULL;
  GElf_Nhdr header;
  size_t position = 0, owner, descriptor;
  for (size_t next; data && (next = gelf_getnote(data, position, &header, &owner, &descriptor));
       position = next) {
    struct ccrh_span text = {(const char *)data->d_buf + descriptor, header.n_descsz};
    APPEND(section->notes, (struct elf_note){header.n_type, {copy_span(text), text.length}});
  }
  section->has_damaged_note = position != section->size;
}

static void attach_section_notes(struct elf_file *file)
{
  struct table by_name = {0};
  for (EACH(section, file->sections))
    for (EACH(note, section->notes)) {
      if (note->type != CCRH_SECTION_NOTE_TYPE)
        continue;
      struct ccrh_section_note *declared = allocate(sizeof *declared);
      if (ccrh_parse_section_note(note->descriptor, declared))
        table_put(&by_name, copy_span(declared->name), declared);
      else
        section->has_damaged_note = true;
    }
  for (EACH(section, file->sections))
    section->declared = by_name.count ? table_get(&by_name, section->name) : NULL;
}

static void keep_bytes(Elf *elf, size_t index, struct elf_section *section)
{
  struct ccrh_span contents = copy_contents(elf, index);
  section->bytes = contents.length == section->size ? (const void *)contents.start : NULL;
}

static bool read_sections(Elf *elf, struct elf_file *file)
{
  size_t count, names_index, file_size;
  if (elf_getshdrnum(elf, &count) != 0 || !count || elf_getshdrstrndx(elf, &names_index) != 0 ||
      !elf_rawfile(elf, &file_size))
    return false;
  struct ccrh_span names = copy_contents(elf, names_index);
  file->sections.items = allocate(count * sizeof *file->sections.items);
  file->sections.count = count;
  file->sections.items[0].name = "";
  for (size_t i = 1; i < count; i++) {
    GElf_Shdr header;
    if (!gelf_getshdr(elf_getscn(elf, i), &header) || header.sh_name >= names.length)
      return false;
    if (header.sh_type != SHT_NOBITS &&
        (header.sh_offset > file_size || header.sh_size > file_size - header.sh_offset))
      return false;
    struct elf_section *section = &file->sections.items[i];
    *section = (struct elf_section){.name = names.start + header.sh_name,
                                    .type = header.sh_type,
                                    .flags = header.sh_flags,
                                    .size = header.sh_size,
                                    .alignment = header.sh_addralign,
                                    .address = header.sh_addr};
    if (file->type != ET_REL)
      section->load_address = load_address(elf, &header);
    if (same_text(section->name, CCRH_NOTE_SECTION) ||
        same_text(section->name, CCRH_FUNCTION_NOTE_SECTION))
      read_notes(elf_getscn(elf, i), section);
    bool is_loaded = file->type != ET_REL && takes_memory(section) && section->type != SHT_NOBITS;
    if (reads_whole || is_loaded || is_startup_table(section->name) ||
        same_text(section->name, STATEMENTS_SECTION) || same_text(section->name, VERSION_SECTION) ||
        same_text(section->name, RENESAS_NOTE_SECTION))
      keep_bytes(elf, i, section);
    file->has_lto_code |= starts_with(section->name, ".gnu.lto_");
  }
  attach_section_notes(file);
  return true;
}

static Elf_Data *data_of_type(Elf *elf, const struct elf_file *file, uint32_t type,
                              GElf_Shdr *header)
{
  for (size_t i = 1; i < file->sections.count; i++)
    if (file->sections.items[i].type == type && gelf_getshdr(elf_getscn(elf, i), header))
      return elf_getdata(elf_getscn(elf, i), NULL);
  return NULL;
}

static bool read_symbols(Elf *elf, struct elf_file *file)
{
  GElf_Shdr header;
  Elf_Data *indexes = data_of_type(elf, file, SHT_SYMTAB_SHNDX, &header);
  Elf_Data *symbols = data_of_type(elf, file, SHT_SYMTAB, &header);
  if (!symbols)
    return true;
  struct ccrh_span names = copy_contents(elf, header.sh_link);
  file->symbols.count = symbols->d_size / gelf_fsize(elf, ELF_T_SYM, 1, EV_CURRENT);
  /* A true vector, since converting an object adds symbols. */
  file->symbols.items = make_room(NULL, 0, file->symbols.count, sizeof *file->symbols.items);
  for (size_t i = 0; i < file->symbols.count; i++) {
    GElf_Sym entry;
    Elf32_Word index;
    if (!gelf_getsymshndx(symbols, indexes, (int)i, &entry, &index) || entry.st_name > names.length)
      return false;
    struct elf_symbol *symbol = &file->symbols.items[i];
    *symbol = (struct elf_symbol){.name = names.start + entry.st_name,
                                  .value = entry.st_value,
                                  .size = entry.st_size,
                                  .binding = GELF_ST_BIND(entry.st_info),
                                  .type = GELF_ST_TYPE(entry.st_info),
                                  .is_defined = entry.st_shndx != SHN_UNDEF,
                                  .is_absolute = entry.st_shndx == SHN_ABS};
    if (entry.st_shndx == SHN_COMMON || entry.st_shndx == SHN_SMALL_COMMON) {
      symbol->is_common = true;
      symbol->section = entry.st_shndx == SHN_COMMON ? &common_section : &small_common_section;
      file->has_only_lto_code |= strstr(symbol->name, "__gnu_lto_slim") != NULL;
    } else if (entry.st_shndx == SHN_XINDEX ||
               (symbol->is_defined && entry.st_shndx < SHN_LORESERVE)) {
      index = entry.st_shndx == SHN_XINDEX ? index : entry.st_shndx;
      if (index >= file->sections.count)
        return false;
      symbol->section = &file->sections.items[index];
    }
  }
  return true;
}

/* An entry of GCC's table is the name, the COMDAT group, and bytes of which the first is the kind.
   See write_symbol in its lto-streamer-out.cc. */
static void read_lto_definitions(struct ccrh_span table, struct elf_file *file)
{
  enum { DEFINED, WEAKLY_DEFINED, UNDEFINED, WEAKLY_UNDEFINED, FIXED_BYTES = 14 };
  for (size_t at = 0; at < table.length; at += FIXED_BYTES) {
    const char *name = table.start + at;
    for (int strings = 0; strings < 2 && at < table.length; strings++)
      at += strlen(table.start + at) + 1;
    if (at < table.length && table.start[at] != UNDEFINED && table.start[at] != WEAKLY_UNDEFINED)
      APPEND(file->symbols,
             (struct elf_symbol){.name = name,
                                 .binding = table.start[at] == DEFINED ? STB_GLOBAL : STB_WEAK,
                                 .is_defined = true});
  }
}

static void keep_member(Elf *elf, struct elf_file *file)
{
  file->contents.start = elf_rawfile(elf, &file->contents.length);
  file->contents.start = copy_span(file->contents);
  for (size_t i = 1; file->has_only_lto_code && i < file->sections.count; i++)
    if (starts_with(file->sections.items[i].name, ".gnu.lto_.symtab"))
      read_lto_definitions(copy_contents(elf, i), file);
}

bool is_code_of_one_core(const struct elf_section *section)
{
  const char *suffix = strrchr(section->name, '.');
  unsigned core = suffix ? ccrh_parse_core(ccrh_span_of(suffix + 1)) : CCRH_NO_CORE;
  return (section->flags & SHF_EXECINSTR) && core != CCRH_NO_CORE && core != CCRH_COMMON_CORE;
}

static bool read_relocations(Elf *elf, struct elf_file *file, bool wants_all)
{
  for (size_t i = 1; i < file->sections.count; i++) {
    GElf_Shdr header;
    if (file->sections.items[i].type != SHT_RELA)
      continue;
    if (!gelf_getshdr(elf_getscn(elf, i), &header) || header.sh_info >= file->sections.count)
      return false;
    struct elf_section *section = &file->sections.items[header.sh_info];
    if (!wants_all && !is_code_of_one_core(section))
      continue;
    Elf_Data *data = elf_getdata(elf_getscn(elf, i), NULL);
    if (!data || header.sh_size % gelf_fsize(elf, ELF_T_RELA, 1, EV_CURRENT))
      return false;
    GElf_Rela entry;
    for (int j = 0; gelf_getrela(data, j, &entry); j++) {
      if (GELF_R_SYM(entry.r_info) >= file->symbols.count)
        return false;
      APPEND(section->relocations,
             (struct elf_relocation){entry.r_offset, GELF_R_TYPE(entry.r_info),
                                     GELF_R_SYM(entry.r_info), entry.r_addend});
    }
  }
  return true;
}

/* MEMBER is null for a file of its own. Only CC-RH's objects can be in a library of rlink's. */
static bool read_file(Elf *elf, const char *path, const char *member, bool is_vendors,
                      elf_file_list *files)
{
  const char *name = member ? format_text("%s(%s)", path, member) : path;
  GElf_Ehdr header;
  if (!gelf_getehdr(elf, &header))
    return report_error("%s is not an ELF file or a library of them, or is truncated", name);
  struct elf_file *file = allocate(sizeof *file);
  *file = (struct elf_file){.name = name,
                            .member = member ? copy_text(member) : NULL,
                            .is_member = member,
                            .type = header.e_type,
                            .machine = header.e_machine,
                            .flags = header.e_flags,
                            .entry = header.e_entry};
  bool is_sound = read_sections(elf, file) && read_symbols(elf, file);
  is_vendors |= is_sound && is_vendor_object(file);
  if (!is_sound || !read_relocations(elf, file, reads_whole || is_vendors))
    return report_error("%s is truncated or damaged", name);
  if (is_vendors) {
    if (header.e_ident[EI_CLASS] != ELFCLASS32 || header.e_ident[EI_DATA] != ELFDATA2LSB ||
        file->machine != EM_V800 || file->type != ET_REL)
      return report_error("%s is not an object file for the RH850", name);
    for (size_t i = 1; i < file->sections.count; i++)
      keep_bytes(elf, i, &file->sections.items[i]);
    if (!convert_vendor_object(file))
      return false;
  } else if (member) {
    keep_member(elf, file);
  }
  APPEND(*files, file);
  return true;
}

static bool read_vendor_library(struct ccrh_span contents, const char *path, elf_file_list *files)
{
  library_member_list members = {0};
  if (!list_library_members(contents, path, &members))
    return false;
  bool is_sound = true;
  for (size_t i = 0; is_sound && i < members.count; i++) {
    /* libelf wants it aligned. */
    struct ccrh_span object = members.items[i].object;
    Elf *elf = elf_memory(copy_span(object), object.length);
    is_sound = read_file(elf, path, members.items[i].name, true, files);
    elf_end(elf);
  }
  return is_sound;
}

static bool read_archive(Elf *archive, const char *path, off_t size, elf_file_list *files)
{
  off_t end = SARMAG;
  bool is_sound = true;
  Elf *member;
  for (Elf_Cmd command = ELF_C_READ_MMAP; is_sound && (member = elf_begin(-1, command, archive));
       elf_end(member)) {
    const Elf_Arhdr *header = elf_getarhdr(member);
    if (header) {
      end = elf_getbase(member) + header->ar_size;
      /* The index and the table of long names start with a slash. */
      if (header->ar_name[0] != '/')
        is_sound = read_file(member, path, header->ar_name, false, files);
    }
    command = elf_next(member);
  }
  if (is_sound && end != size && end + end % 2 != size)
    return report_error("%s is truncated or damaged", path);
  return is_sound;
}

bool read_elf_contents(char *contents, size_t size, const char *path, elf_file_list *files)
{
  elf_version(EV_CURRENT);
  if (is_vendor_library((struct ccrh_span){contents, size}))
    return read_vendor_library((struct ccrh_span){contents, size}, path, files);
  Elf *elf = elf_memory(contents, size);
  bool is_sound = elf_kind(elf) == ELF_K_AR ? read_archive(elf, path, (off_t)size, files)
                                            : read_file(elf, path, NULL, false, files);
  elf_end(elf);
  return is_sound;
}

/* A link has thousands of small objects, and mapping one costs far more than reading it. The caller
   frees the result, which is null after an error. */
static char *load_file(const char *path, size_t *size)
{
  struct stat status;
  bool exists = stat(path, &status) == 0;
  if (exists && (!S_ISREG(status.st_mode) || status.st_size >= 1 << 30)) {
    report_error("%s is not an ordinary file of under 1 GiB", path);
    return NULL;
  }
  int descriptor = exists ? open(path, O_RDONLY) : -1;
  *size = exists ? (size_t)status.st_size : 0;
  char *contents = descriptor < 0 ? NULL : malloc(*size + 1);
  if (!contents || read(descriptor, contents, *size) != status.st_size) {
    report_error("cannot read %s: %s", path, strerror(errno));
    free(contents);
    contents = NULL;
  }
  if (descriptor >= 0)
    close(descriptor);
  return contents;
}

static bool read_thin_archive(struct ccrh_span archive, const char *path, elf_file_list *files)
{
  word_list members = {0};
  bool is_sound = list_thin_members(archive, path, &members);
  elf_version(EV_CURRENT);
  for (size_t i = 0, size; is_sound && i < members.count; i++) {
    char *contents = load_file(members.items[i], &size);
    if (!contents)
      return report_error("%s is a thin archive, which only names its members", path);
    Elf *elf = elf_memory(contents, size);
    is_sound = read_file(elf, path, members.items[i], false, files);
    elf_end(elf);
    free(contents);
  }
  return is_sound;
}

bool read_elf_files(const char *path, elf_file_list *files)
{
  size_t size;
  char *contents = load_file(path, &size);
  if (!contents)
    return false;
  struct ccrh_span bytes = {contents, size};
  bool is_sound = is_thin_archive(bytes) ? read_thin_archive(bytes, path, files)
                                         : read_elf_contents(contents, size, path, files);
  free(contents);
  return is_sound;
}

bool read_whole_elf_files(const char *path, elf_file_list *files)
{
  reads_whole = true;
  bool is_sound = read_elf_files(path, files);
  reads_whole = false;
  return is_sound;
}
