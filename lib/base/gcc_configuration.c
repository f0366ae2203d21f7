/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/gcc_configuration.h"

#include <string.h>

bool ccrh_is_same_configuration(const char *a, const char *b)
{
  while (*a && *a == *b) {
    bool at_paths = a[0] == '=' && a[1] == '/' && b[1] == '/';
    a += at_paths ? strcspn(a, " ") : 1;
    b += at_paths ? strcspn(b, " ") : 1;
  }
  return *a == *b;
}
