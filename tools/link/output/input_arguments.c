/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/input_arguments.h"

#include "host/command.h"

static const char *operand_of(const struct input_file *file)
{
  return as_operand(file->copy ? file->copy : file->path);
}

static void add_whole_archive(word_list *command, const char *operand)
{
  ADD_WORDS(command, "-Wl,--whole-archive", operand, "-Wl,--no-whole-archive");
}

void add_objects(word_list *command, const struct program *program)
{
  for (EACH(file, program->files))
    if (!file->is_archive)
      APPEND(*command, operand_of(file));
}

void add_archives(word_list *command, const struct program *program)
{
  /* First, so that ld's own search cannot find their symbols elsewhere. */
  for (EACH(file, program->files))
    if (file->needed_copy)
      add_whole_archive(command, as_operand(file->needed_copy));
  for (EACH(file, program->files))
    if (file->is_archive && file->is_whole && !file->copy)
      add_whole_archive(command, operand_of(file));
    else if (file->is_archive)
      APPEND(*command, operand_of(file));
}
