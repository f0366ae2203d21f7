/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/note.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

static const struct {
  unsigned condition;
  const char *off, *on, *any;
} words[] = {{CCRH_EP_FIXED, "Xep=callee", "Xep=fix", "Xep=any"},
             {CCRH_GP_FIXED, "r4=none", "r4=fix", "r4=any"},
             {CCRH_PID, "pid=0", "pid=1", "pid=any"},
             {CCRH_OWN_ABI, "abi=gcc", "abi=ccrh", "abi=any"},
             {CCRH_SHORT_DOUBLE, "Xdbl_size=8", "Xdbl_size=4", "Xdbl_size=any"}};

/* Each note has a word for these. The others are left out where they are off. */
enum { ALWAYS_SAID = CCRH_EP_FIXED | CCRH_GP_FIXED | CCRH_PID };

static const char *word_for(size_t index, struct ccrh_note note)
{
  if (note.unsaid & words[index].condition)
    return words[index].any;
  return note.conditions & words[index].condition ? words[index].on : words[index].off;
}

const char *ccrh_note_words(struct ccrh_note note, unsigned conditions)
{
  const char *text = "";
  for (size_t i = 0; i < CCRH_COUNT(words); i++)
    if (words[i].condition & (conditions | ALWAYS_SAID))
      text = format_text("%s%s%s", text, *text ? " " : "", word_for(i, note));
  return text;
}

void ccrh_format_note(struct ccrh_note note, char text[CCRH_NOTE_SIZE])
{
  snprintf(text, CCRH_NOTE_SIZE, "%s%s%s", ccrh_note_words(note, note.conditions | note.unsaid),
           note.cpu ? " Xcpu=" : "", ccrh_cpus[note.cpu].name);
}

const char *ccrh_any_note_assembly(const char *section, unsigned type, const char *descriptor)
{
  return format_text(".pushsection %s,\"\",%%note\n"
                     "\t.balign 4\n\t.long %zu, %zu, %#x\n"
                     "\t.asciz \"" CCRH_NOTE_OWNER "\"\n\t.balign 4\n"
                     "\t.asciz \"%s\"\n\t.balign 4\n"
                     "\t.popsection",
                     section, sizeof CCRH_NOTE_OWNER, strlen(descriptor) + 1, type, descriptor);
}

const char *ccrh_note_assembly(struct ccrh_note note)
{
  char descriptor[CCRH_NOTE_SIZE];
  ccrh_format_note(note, descriptor);
  return ccrh_any_note_assembly(CCRH_NOTE_SECTION, CCRH_NOTE_TYPE, descriptor);
}

bool ccrh_parse_note(struct ccrh_span text, struct ccrh_note *note)
{
  unsigned seen = 0;
  *note = (struct ccrh_note){0};
  for (struct ccrh_span rest = ccrh_span_cut(&text, '\0'); rest.start;) {
    struct ccrh_span word = ccrh_span_cut(&rest, ' '), value = word;
    if (ccrh_span_is(ccrh_span_cut(&value, '='), "Xcpu") && value.start)
      note->cpu = ccrh_find_cpu(value);
    for (size_t i = 0; i < CCRH_COUNT(words); i++) {
      if (ccrh_span_is(word, words[i].on))
        note->conditions |= words[i].condition;
      else if (ccrh_span_is(word, words[i].any))
        note->unsaid |= words[i].condition;
      else if (!ccrh_span_is(word, words[i].off))
        continue;
      seen |= words[i].condition;
    }
  }
  return (seen & ALWAYS_SAID) == ALWAYS_SAID;
}

const char *ccrh_section_note_text(const struct ccrh_section_note *note)
{
  const char *section = note->is_bss ? note->attribute->bss_section : note->attribute->section;
  return format_text("%.*s %s%s", (int)note->name.length, note->name.start, section + 1,
                     note->is_absolute ? format_text(" %X", (unsigned)note->address) : "");
}

const char *ccrh_section_note_assembly(const struct ccrh_section_note *note)
{
  return ccrh_any_note_assembly(CCRH_NOTE_SECTION, CCRH_SECTION_NOTE_TYPE,
                                ccrh_section_note_text(note));
}

bool ccrh_parse_section_note(struct ccrh_span text, struct ccrh_section_note *note)
{
  struct ccrh_span rest = ccrh_span_cut(&text, '\0');
  *note = (struct ccrh_section_note){.name = ccrh_span_cut(&rest, ' ')};
  if (rest.start)
    note->attribute = ccrh_find_assembly_attribute(ccrh_span_cut(&rest, ' '), &note->is_bss);
  note->is_absolute = rest.start;
  return note->attribute && (!rest.start || parse_hexadecimal(rest, &note->address));
}
