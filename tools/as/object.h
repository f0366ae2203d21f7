/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making the object with GNU as, and checking that it is what the layout promised. */
#ifndef CCRH_AS_OBJECT_H
#define CCRH_AS_OBJECT_H

#include "as/options.h"
#include "object/elf_file.h"

/* Writes the translation with the object's note to PATH. */
void write_translation(const struct as_options *options, const struct ccrh_assembly *assembly,
                       const char *path);

/* Returns the object at PATH with its bytes, or null after an error. */
const struct elf_file *make_object(const struct as_options *options,
                                   const struct ccrh_assembly *assembly, const char *path);

#endif
