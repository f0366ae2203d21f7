/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/project.h"

#include "base/scanner.h"
#include "host/files.h"

#include <ctype.h>
#include <string.h>

struct project *new_project(const char *file)
{
  struct project *project = allocate(sizeof *project);
  *project = (struct project){.file = file, .name = stem_part(file), .folder = folder_part(file)};
  return project;
}

bool has_extension(const char *path, const char *choices)
{
  const char *dot = strrchr(path, '.');
  return dot && ccrh_find_choice(ccrh_span_of(dot + 1), choices) >= 0;
}

bool is_c_source(const char *path)
{
  return has_extension(path, "c");
}

bool is_assembly_source(const char *path)
{
  return has_extension(path, "asm|s|fsy");
}

void split_arguments(const char *text, bool keeps_quotes, word_list *arguments)
{
  char *end = allocate(strlen(text) + 1);
  bool is_quoted = false, is_in_word = false;
  for (; *text; text++) {
    if (!is_quoted && isspace((unsigned char)*text)) {
      end += is_in_word;
      is_in_word = false;
      continue;
    }
    if (!is_in_word)
      APPEND(*arguments, end);
    is_in_word = true;
    is_quoted ^= *text == '"';
    if (keeps_quotes || *text != '"')
      *end++ = *text;
  }
}
