/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ELF note in which an object records the options that must agree across a program.
   A partial or LTO link leaves several of them in one section. */
#ifndef CCRH_NOTE_H
#define CCRH_NOTE_H

#include "ccrh/attribute.h"

#define CCRH_NOTE_SECTION ".note.ccrh"
#define CCRH_NOTE_OWNER "ccrh-gcc"
enum { CCRH_NOTE_TYPE = 0x43430001, CCRH_NOTE_SIZE = 32, CCRH_NOTE_ASSEMBLY_SIZE = 256 };

/* The descriptor is text that ends in a NUL: "Xep=fix r4=fix pid=0". */
void ccrh_format_note(unsigned conditions, char text[CCRH_NOTE_SIZE]);

/* The whole note as directives for GNU as, with no final newline. */
void ccrh_format_note_assembly(unsigned conditions, char text[CCRH_NOTE_ASSEMBLY_SIZE]);

/* Sets CCRH_EP_FIXED, CCRH_GP_FIXED and CCRH_PID in CONDITIONS as TEXT says. Other words are passed
   over, so that a later release may add some. False when one of the three is missing. */
bool ccrh_parse_note(struct ccrh_span text, unsigned *conditions);

#endif
