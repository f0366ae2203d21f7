/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/input_arguments.h"

#include "host/command.h"

void add_objects(word_list *command, const struct program *program)
{
  for (EACH(file, program->files))
    if (!file->is_archive)
      APPEND(*command, as_operand(file->path));
}

void add_archives(word_list *command, const struct program *program)
{
  for (EACH(file, program->files))
    if (file->is_archive && file->is_whole)
      ADD_WORDS(command, "-Wl,--whole-archive", as_operand(file->path), "-Wl,--no-whole-archive");
    else if (file->is_archive)
      APPEND(*command, as_operand(file->path));
}
