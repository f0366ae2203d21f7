/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns the relocations of an object of CC-RH's into those that GNU ld applies rightly. */
#ifndef CCRH_OBJECT_VENDOR_FIELDS_H
#define CCRH_OBJECT_VENDOR_FIELDS_H

#include "object/elf_file.h"

/* False after reporting damage. A relocation that is not known becomes FILE's refusal. */
bool convert_relocations(struct elf_file *file);

#endif
