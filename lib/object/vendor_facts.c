/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "object/vendor_facts.h"

#include "base/c_string.h"
#include "base/report.h"

#include <string.h>

/* Each note is five words: two sizes of 4, the type, "REL" and the value. */
enum { NOTE_SIZE = 20, TYPE_AT = 8, OWNER_AT = 12, VALUE_AT = 16 };
enum { NOTE_ALIGNMENT = 1, NOTE_DOUBLE, NOTE_FPU, NOTE_SIMD, NOTE_CACHE, NOTE_MMU, NOTE_CORE = 8 };
enum { FOUR_BYTES = 1, EIGHT_BYTES = 2, CORE_G3M = 1, CORE_G3KH = 4 };

static void say(struct ccrh_note *note, unsigned condition, bool holds)
{
  note->unsaid &= ~condition;
  note->conditions |= holds ? condition : 0;
}

static bool read_flags(const struct elf_file *file, struct ccrh_note *note)
{
  enum {
    KNOWN = EF_USES_DOUBLE_FPU | EF_USES_SINGLE_FPU | EF_22_REGISTERS | EF_32_REGISTERS | 0xff00,
    FIXED = EF_GP_FIXED | EF_EP_FIXED | EF_TP_FIXED | EF_R2_RESERVED
  };
  uint32_t flags = file->flags;
  /* Each flag for a free register is the next above that for a fixed one. */
  if ((flags & ~(uint32_t)KNOWN) != EF_RH850_V3 || (flags & FIXED & flags >> 1))
    return report_error("%s has the ELF flags 0x%08x, whose meaning is not known", file->name,
                        flags);
  if (flags & (EF_GP_FIXED | EF_GP_FREE))
    say(note, CCRH_GP_FIXED, flags & EF_GP_FIXED);
  if (flags & (EF_EP_FIXED | EF_EP_FREE))
    say(note, CCRH_EP_FIXED, flags & EF_EP_FIXED);
  return true;
}

static bool take_note(struct vendor_facts *facts, uint32_t type, uint32_t value)
{
  switch (type) {
  case NOTE_ALIGNMENT:
    if (value == EIGHT_BYTES)
      facts->refusal = "it aligns 8-byte types to 8 bytes, and GCC aligns them to 4";
    return value <= EIGHT_BYTES;
  case NOTE_DOUBLE:
    if (value)
      say(&facts->note, CCRH_SHORT_DOUBLE, value == FOUR_BYTES);
    return value <= EIGHT_BYTES;
  case NOTE_CORE:
    facts->note.cpu = value == CORE_G3M ? CCRH_G3M : value == CORE_G3KH ? CCRH_G3KH : CCRH_ANY_CPU;
    return true;
  default:
    /* These only list instructions that the code uses. */
    return type >= NOTE_FPU && type <= NOTE_MMU;
  }
}

static bool read_notes(const struct elf_file *file, const struct elf_section *section,
                       struct vendor_facts *facts)
{
  for (size_t at = 0; at < section->size; at += NOTE_SIZE) {
    const unsigned char *note = section->bytes ? section->bytes + at : NULL;
    if (!note || section->size - at < NOTE_SIZE || little_endian_word(note) != 4 ||
        little_endian_word(note + 4) != 4 || memcmp(note + OWNER_AT, "REL", 4) != 0)
      return report_error("%s has a damaged " RENESAS_NOTE_SECTION, file->name);
    uint32_t type = little_endian_word(note + TYPE_AT), value = little_endian_word(note + VALUE_AT);
    if (!take_note(facts, type, value))
      return report_error("%s has a note of type %u and value %u, whose meaning is not known",
                          file->name, type, value);
  }
  return true;
}

bool is_assembled_for_fpu(const struct elf_file *file)
{
  for (EACH(section, file->sections)) {
    if (!section->bytes || !same_text(section->name, RENESAS_NOTE_SECTION))
      continue;
    for (size_t at = 0; at + NOTE_SIZE <= section->size; at += NOTE_SIZE)
      if (little_endian_word(section->bytes + at + TYPE_AT) == NOTE_FPU)
        return little_endian_word(section->bytes + at + VALUE_AT) != 0;
  }
  return false;
}

/* Under -Xdbl_size=4 the compiler calls the routines for float instead. */
static bool calls_double_routine(const struct elf_file *file)
{
  for (EACH(symbol, file->symbols))
    if (!symbol->is_defined && starts_with(symbol->name, "__COM_") &&
        ((starts_with(symbol->name, "__COM_d") && !same_text(symbol->name, "__COM_div64")) ||
         strstr(symbol->name, "tod")))
      return true;
  return false;
}

struct vendor_facts *read_vendor_facts(const struct elf_file *file)
{
  struct vendor_facts *facts = allocate(sizeof *facts);
  facts->note =
      (struct ccrh_note){.conditions = CCRH_OWN_ABI,
                         .unsaid = CCRH_EP_FIXED | CCRH_GP_FIXED | CCRH_PID | CCRH_SHORT_DOUBLE};
  if (!read_flags(file, &facts->note))
    return NULL;
  for (EACH(section, file->sections))
    if (same_text(section->name, RENESAS_NOTE_SECTION) && !read_notes(file, section, facts))
      return NULL;
  if (file->flags & EF_TP_FIXED)
    facts->refusal = "it needs r5 to stay fixed, and GCC's code changes r5";
  if (calls_double_routine(file))
    say(&facts->note, CCRH_SHORT_DOUBLE, false);
  ccrh_format_note(facts->note, facts->note_text);
  return facts;
}

void assume_double_size(const struct elf_file *file, unsigned size)
{
  struct vendor_facts *facts = file->vendor;
  if (!facts || !size || !(facts->note.unsaid & CCRH_SHORT_DOUBLE))
    return;
  say(&facts->note, CCRH_SHORT_DOUBLE, size == 4);
  ccrh_format_note(facts->note, facts->note_text);
}
