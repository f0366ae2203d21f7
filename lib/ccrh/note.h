/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ELF note in which an object records the options that must agree across a program.
   A partial or LTO link leaves several of them in one section. */
#ifndef CCRH_NOTE_H
#define CCRH_NOTE_H

#include "ccrh/attribute.h"
#include "isa/cpus.h"

#define CCRH_NOTE_SECTION ".note.ccrh"
#define CCRH_NOTE_OWNER "ccrh-gcc"
enum { CCRH_NOTE_TYPE = 0x43430001, CCRH_SECTION_NOTE_TYPE, CCRH_FUNCTION_NOTE_TYPE };
enum { CCRH_NOTE_SIZE = 96 };

/* An object made with abi=ccrh refers to this symbol, which newlib lacks. Its name is ld's message.
 */
#define CCRH_LIBRARY_MARKER "__abi_ccrh_needs_its_own_C_library__link_with_ccrh_link"

struct ccrh_note {
  unsigned conditions; /* all but CCRH_PIC and CCRH_PIROD count */
  enum ccrh_cpu_id cpu;
  unsigned unsaid; /* the conditions with which the object does not care, spelled as "r4=any" */
};

/* The words for Xep, r4 and pid, and for any further CONDITIONS, as in "Xep=fix r4=fix pid=0". */
const char *ccrh_note_words(struct ccrh_note note, unsigned conditions);

/* The descriptor is text that ends in a NUL: those three words, then "abi=ccrh", "Xdbl_size=4" and
   "Xcpu=g3k" where they hold. */
void ccrh_format_note(struct ccrh_note note, char text[CCRH_NOTE_SIZE]);

/* The whole note as directives for GNU as, with no final newline. */
const char *ccrh_note_assembly(struct ccrh_note note);
const char *ccrh_any_note_assembly(const char *section, unsigned type, const char *descriptor);

/* Other words are passed over, so that a later release may add some. False when one of the first
   three is missing. */
bool ccrh_parse_note(struct ccrh_span text, struct ccrh_note *note);

/* In assembly a section may have any name, and a fixed address. A note of the second type then
   says what the name does not. Its descriptor is "NAME ATTRIBUTE [ADDRESS]", such as
   "VECTORS.AT200 const 200", and ends in a NUL. */
struct ccrh_section_note {
  struct ccrh_span name;
  const struct ccrh_attribute *attribute;
  bool is_bss, is_absolute;
  uint32_t address;
};

const char *ccrh_section_note_text(const struct ccrh_section_note *note);
const char *ccrh_section_note_assembly(const struct ccrh_section_note *note);

/* NAME points into TEXT. */
bool ccrh_parse_section_note(struct ccrh_span text, struct ccrh_section_note *note);

#endif
