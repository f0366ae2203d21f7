/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ELF note in which an object records the options that must agree across a program.
   A partial or LTO link leaves several of them in one section. */
#ifndef CCRH_NOTE_H
#define CCRH_NOTE_H

#include "ccrh/attribute.h"
#include "isa/cpus.h"

#define CCRH_NOTE_SECTION ".note.ccrh"
#define CCRH_NOTE_OWNER "ccrh-gcc"
enum { CCRH_NOTE_TYPE = 0x43430001, CCRH_NOTE_SIZE = 96, CCRH_NOTE_ASSEMBLY_SIZE = 320 };

struct ccrh_note {
  unsigned conditions; /* only CCRH_EP_FIXED, CCRH_GP_FIXED and CCRH_PID count */
  enum ccrh_cpu_id cpu;
};

/* The descriptor is text that ends in a NUL: "Xep=fix r4=fix pid=0", and " Xcpu=g3k" if a core is
   named. */
void ccrh_format_note(struct ccrh_note note, char text[CCRH_NOTE_SIZE]);

/* The whole note as directives for GNU as, with no final newline. */
void ccrh_format_note_assembly(struct ccrh_note note, char text[CCRH_NOTE_ASSEMBLY_SIZE]);

/* Other words are passed over, so that a later release may add some. False when one of the first
   three is missing. */
bool ccrh_parse_note(struct ccrh_span text, struct ccrh_note *note);

#endif
