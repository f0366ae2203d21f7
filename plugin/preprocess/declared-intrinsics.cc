/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The intrinsics are macros, so a declaration must keep the name unexpanded. Under -E there is no
   parser to ask, so the line of source decides. A declaration that it does not show is expanded,
   and is then a syntax error. */
#include "preprocess/declared-intrinsics.h"

#include "internals/alias-macros.h"

extern "C" {
#include "ccrh/declarator.h"
}

static bool is_declared_at(const char *name, location_t where)
{
  expanded_location place =
      expand_location(linemap_resolve_location(line_table, where, LRK_SPELLING_LOCATION, NULL));
  if (!place.file || place.sysp || place.column < 1)
    return false;
  char_span line = source_line(place.file, place.line);
  size_t start = place.column - 1, end = start + strlen(name);
  if (end > line.length() || memcmp(line.get_buffer() + start, name, end - start) != 0)
    return false;
  ccrh_span type;
  if (ccrh_is_declarator({line.get_buffer(), start}, {line.get_buffer() + end, line.length() - end},
                         &type))
    return true;
  /* In a macro the word may be a parameter, and C++ has more words that precede a call. */
  return type.length && !linemap_location_from_macro_expansion_p(line_table, where) &&
         cpp_get_options(parse_in)->track_macro_expansion && !compiling_cxx() &&
         !cpp_defined(parse_in, (const unsigned char *)type.start, type.length);
}

static bool keeps_name(const char *name, location_t where)
{
  /* A name in a macro's argument is met twice. */
  static location_t latest;
  if (!is_declared_at(name, where))
    return false;
  if (where != latest)
    warning_at(where, OPT_Wbuiltin_declaration_mismatch,
               "%qs is an intrinsic, so no call reaches the function that is declared here", name);
  latest = where;
  return true;
}

void accept_declared_intrinsics()
{
  watch_alias_macros(keeps_name);
}
