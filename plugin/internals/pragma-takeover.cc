/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/pragma-takeover.h"

void take_over_pragma(const char *name, void (*handler)(cpp_reader *))
{
  const char *unspeakable = concat("GCC's ", name, NULL);
  cpp_hashnode *node = cpp_lookup(parse_in, (const unsigned char *)name, strlen(name));
  node->ident.str = (const unsigned char *)unspeakable;
  node->ident.len = strlen(unspeakable);
  c_register_pragma(NULL, name, handler);
}
