/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/note.h"

#include <stdio.h>
#include <string.h>

static const struct {
  unsigned condition;
  const char *off, *on;
} words[] = {{CCRH_EP_FIXED, "Xep=callee", "Xep=fix"},
             {CCRH_GP_FIXED, "r4=none", "r4=fix"},
             {CCRH_PID, "pid=0", "pid=1"}};

static const char *word_for(size_t index, unsigned conditions)
{
  return conditions & words[index].condition ? words[index].on : words[index].off;
}

void ccrh_format_note(struct ccrh_note note, char text[CCRH_NOTE_SIZE])
{
  snprintf(text, CCRH_NOTE_SIZE, "%s %s %s%s%s", word_for(0, note.conditions),
           word_for(1, note.conditions), word_for(2, note.conditions), note.cpu ? " Xcpu=" : "",
           ccrh_cpus[note.cpu].name);
}

void ccrh_format_note_assembly(struct ccrh_note note, char text[CCRH_NOTE_ASSEMBLY_SIZE])
{
  char descriptor[CCRH_NOTE_SIZE];
  ccrh_format_note(note, descriptor);
  snprintf(text, CCRH_NOTE_ASSEMBLY_SIZE,
           ".pushsection " CCRH_NOTE_SECTION ",\"\",%%note\n"
           "\t.balign 4\n\t.long %zu, %zu, %#x\n"
           "\t.asciz \"" CCRH_NOTE_OWNER "\"\n\t.balign 4\n"
           "\t.asciz \"%s\"\n\t.balign 4\n"
           "\t.popsection",
           sizeof CCRH_NOTE_OWNER, strlen(descriptor) + 1, (unsigned)CCRH_NOTE_TYPE, descriptor);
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
      else if (!ccrh_span_is(word, words[i].off))
        continue;
      seen |= words[i].condition;
    }
  }
  return seen == (CCRH_EP_FIXED | CCRH_GP_FIXED | CCRH_PID);
}
