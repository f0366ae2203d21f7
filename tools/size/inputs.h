/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that are measured together. */
#ifndef CCRH_SIZE_INPUTS_H
#define CCRH_SIZE_INPUTS_H

#include "base/word_list.h"
#include "object/elf_file.h"
#include "size/firmware.h"

/* Only one of the two lists is filled, unless an error has been reported. */
struct size_inputs {
  elf_file_list objects;
  VECTOR(struct firmware) linked; /* from images and maps */
};

struct size_inputs read_size_inputs(const word_list *paths);

#endif
