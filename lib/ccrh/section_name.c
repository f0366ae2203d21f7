/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/section_name.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static char *append(char *end, struct ccrh_span text)
{
  if (text.length)
    memcpy(end, text.start, text.length);
  end[text.length] = '\0';
  return end + text.length;
}

bool ccrh_is_one_core(unsigned core)
{
  return core >= CCRH_FIRST_CORE && core <= CCRH_LAST_CORE;
}

unsigned ccrh_core_number(unsigned core)
{
  return core - CCRH_FIRST_CORE;
}

void ccrh_format_section(const struct ccrh_section *section, char name[CCRH_SECTION_NAME_SIZE])
{
  const struct ccrh_attribute *attribute = section->attribute;
  char *end = name;
  if (section->user.length && isdigit((unsigned char)section->user.start[0]))
    *end++ = '_';
  end = append(end, section->user);
  end = append(end, ccrh_span_of(section->bss ? attribute->bss_section : attribute->section));
  if (section->stuffed)
    end = append(end, ccrh_span_of(section->stuffed == 1 ? "_1" : "_2"));
  if (section->core == CCRH_COMMON_CORE)
    append(end, ccrh_span_of(".cmn"));
  else if (section->core != CCRH_NO_CORE)
    snprintf(end, sizeof ".pm255", ".pm%hhu", (unsigned char)ccrh_core_number(section->core));
}

unsigned ccrh_parse_core(struct ccrh_span word)
{
  if (ccrh_span_is(word, "cmn"))
    return CCRH_COMMON_CORE;
  if (word.length < 3 || word.length > 5 || memcmp(word.start, "pm", 2) != 0 ||
      (word.start[2] == '0' && word.length > 3))
    return CCRH_NO_CORE;
  unsigned number = 0;
  for (size_t i = 2; i < word.length; i++) {
    if (!isdigit((unsigned char)word.start[i]))
      return CCRH_NO_CORE;
    number = number * 10 + (unsigned)(word.start[i] - '0');
  }
  return ccrh_is_one_core(CCRH_FIRST_CORE + number) ? CCRH_FIRST_CORE + number : CCRH_NO_CORE;
}

static bool strip_suffix(struct ccrh_span *text, const char *suffix)
{
  size_t length = strlen(suffix);
  if (text->length < length || memcmp(text->start + text->length - length, suffix, length) != 0)
    return false;
  text->length -= length;
  return true;
}

bool ccrh_parse_section(const char *name, struct ccrh_section *section)
{
  *section = (struct ccrh_section){.user = ccrh_span_of(name)};
  const char *last_dot = strrchr(name, '.');
  if (last_dot && (section->core = ccrh_parse_core(ccrh_span_of(last_dot + 1))) != CCRH_NO_CORE)
    section->user.length = (size_t)(last_dot - name);
  if (strip_suffix(&section->user, "_1"))
    section->stuffed = 1;
  else if (strip_suffix(&section->user, "_2"))
    section->stuffed = 2;
  for (size_t i = 0; i < CCRH_ATTRIBUTE_COUNT; i++) {
    const struct ccrh_attribute *attribute = &ccrh_attributes[i];
    section->bss = attribute->bss_section && strip_suffix(&section->user, attribute->bss_section);
    if (section->bss || strip_suffix(&section->user, attribute->section)) {
      section->attribute = attribute;
      return true;
    }
  }
  return false;
}

static bool is_section_word(struct ccrh_span word)
{
  for (size_t i = 0; i < CCRH_ATTRIBUTE_COUNT; i++) {
    const struct ccrh_attribute *attribute = &ccrh_attributes[i];
    if (ccrh_span_is(word, attribute->section + 1) ||
        (attribute->bss_section && ccrh_span_is(word, attribute->bss_section + 1)))
      return true;
  }
  return false;
}

bool ccrh_is_section_symbol(const char *symbol)
{
  if (strncmp(symbol, "__", 2) != 0 || !symbol[2] || !strchr("sSeE", symbol[2]))
    return false;
  char dot = isupper((unsigned char)symbol[2]) ? '_' : '.';
  struct ccrh_span rest = ccrh_span_of(symbol);
  rest.start += 3;
  rest.length -= 3;
  for (ccrh_span_cut(&rest, dot); rest.start;) {
    struct ccrh_span word = ccrh_span_cut(&rest, dot);
    /* Without the suffix of the option stuff. */
    if (is_section_word(ccrh_span_cut(&word, '_')))
      return true;
  }
  return false;
}

unsigned ccrh_section_alignment(const struct ccrh_section *section)
{
  if (section->attribute->kind == CCRH_TEXT)
    return 2;
  return section->stuffed ? section->stuffed : 4;
}

enum content { CODE, DATA, BSS, CONSTANT, SPECIAL };

/* From the special-section tables of BFD (elf.c, elf32-v850.c, elf64-x86-64.c). One list serves all
   targets, so that a name which passes on a PC also passes on the RH850. */
static const struct {
  const char *prefix;
  enum content content;
} reserved[] = {
    {".text.", CODE},
    {".data.", DATA},
    {".sdata.", DATA},
    {".zdata.", DATA},
    {".ldata.", DATA},
    {".persistent.", DATA},
    {".gnu.linkonce.", SPECIAL},
    {".bss.", BSS},
    {".sbss.", BSS},
    {".zbss.", BSS},
    {".lbss.", BSS},
    {".noinit.", BSS},
    {".rodata.", CONSTANT},
    {".rosdata.", CONSTANT},
    {".rozdata.", CONSTANT},
    {".lrodata.", CONSTANT},
    {".tdata.", SPECIAL},
    {".tbss.", SPECIAL},
    {".scommon.", SPECIAL},
    {".tcommon.", SPECIAL},
    {".zcommon.", SPECIAL},
    {".init_array.", SPECIAL},
    {".fini_array.", SPECIAL},
    {".preinit_array.", SPECIAL},
    {".gnu.lto_", SPECIAL},
    {".note", SPECIAL},
    {".rela", SPECIAL},
    {".rel.", SPECIAL},
};

static enum content content_of(const struct ccrh_section *section)
{
  if (section->attribute->kind == CCRH_DATA)
    return section->bss ? BSS : DATA;
  return section->attribute->kind == CCRH_TEXT ? CODE : CONSTANT;
}

const char *ccrh_reserved_prefix(const struct ccrh_section *section, bool writable_constants)
{
  if (!section->user.length || section->user.start[0] != '.')
    return NULL;
  char name[CCRH_SECTION_NAME_SIZE];
  ccrh_format_section(section, name);
  for (size_t i = 0; i < CCRH_COUNT(reserved); i++)
    if ((reserved[i].content != content_of(section) ||
         (reserved[i].content == CONSTANT && writable_constants)) &&
        strncmp(name, reserved[i].prefix, strlen(reserved[i].prefix)) == 0)
      return reserved[i].prefix;
  return NULL;
}
