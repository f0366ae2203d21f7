/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/c_string.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

bool same_text(const char *a, const char *b)
{
  return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix)
{
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *lower_case(const char *text)
{
  char *copy = copy_text(text);
  for (char *letter = copy; *letter; letter++)
    *letter = (char)tolower((unsigned char)*letter);
  return copy;
}
