/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an object of CC-RH's says of its options, in its ELF flags and in .note.renesas. */
#ifndef CCRH_OBJECT_VENDOR_FACTS_H
#define CCRH_OBJECT_VENDOR_FACTS_H

#include "object/elf_file.h"

/* As in binutils' include/elf/v850.h. A register that the object does not use has neither flag. */
#define EF_RH850_V3 0xf0100000u
enum {
  EF_USES_DOUBLE_FPU = 0x1,
  EF_USES_SINGLE_FPU = 0x2,
  EF_22_REGISTERS = 0x20,
  EF_32_REGISTERS = 0x40,
  EF_GP_FIXED = 0x100,
  EF_GP_FREE = 0x200,
  EF_EP_FIXED = 0x400,
  EF_EP_FREE = 0x800,
  EF_TP_FIXED = 0x1000,
  EF_TP_FREE = 0x2000,
  EF_R2_RESERVED = 0x4000,
  EF_R2_FREE = 0x8000
};

#define RENESAS_NOTE_SECTION ".note.renesas"

struct vendor_facts {
  struct ccrh_note note;
  char note_text[CCRH_NOTE_SIZE]; /* the descriptor of the converted object's note */
  /* Why it cannot be linked, or null. That matters only if the program needs it. */
  const char *refusal;
};

/* Reads them from FILE as CC-RH wrote it. Null after reporting what is unknown or damaged. */
struct vendor_facts *read_vendor_facts(const struct elf_file *file);

/* GNU as writes a .note.renesas too. False for an object that GCC made under -msoft-float. */
bool is_assembled_for_fpu(const struct elf_file *file);

/* Older versions of CC-RH do not record the size of double. If FILE is such an object, it now has
   this SIZE, unless that is 0. */
void assume_double_size(const struct elf_file *file, unsigned size);

#endif
