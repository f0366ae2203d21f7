/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/open-structures.h"

tree current_scope(); /* of cp/cp-tree.h */

#define C_TYPE_BEING_DEFINED(type) TYPE_LANG_FLAG_0(type) /* of c/c-tree.h */

enum { NO_MARK = -1 };

/* For each mark, the number of a type that was made at that moment. */
static vec<unsigned> marks;

/* The first marks of the structures whose numbers tell nothing. */
static hash_map<tree, int> *first_marks;

/* In C, those of them that had no body yet at the latest mark. */
static vec<tree> awaited;

/* Returns whether TYPE is new. */
static bool remember(tree type, int mark)
{
  if (!first_marks)
    first_marks = new hash_map<tree, int>;
  if (first_marks->get(type))
    return false;
  first_marks->put(keep_alive(type), mark);
  return true;
}

void note_mentioned_structure(tree type)
{
  if (type && RECORD_OR_UNION_TYPE_P(type) && !COMPLETE_TYPE_P(type) && !compiling_cxx() &&
      !C_TYPE_BEING_DEFINED(type) && remember(type, NO_MARK))
    awaited.safe_push(type);
}

void mark_moment()
{
  int mark = marks.length();
  marks.safe_push(TYPE_UID(make_node(RECORD_TYPE)));
  if (compiling_cxx())
    for (tree scope = current_scope(); scope && RECORD_OR_UNION_TYPE_P(scope);
         scope = TYPE_CONTEXT(scope))
      if (!COMPLETE_TYPE_P(scope))
        remember(scope, mark);
  for (unsigned i = awaited.length(); i--;) {
    tree type = awaited[i];
    if (!COMPLETE_TYPE_P(type) && !C_TYPE_BEING_DEFINED(type))
      continue;
    if (!COMPLETE_TYPE_P(type))
      first_marks->put(type, mark);
    awaited.unordered_remove(i);
  }
}

int first_mark_within(tree type)
{
  if (const int *mark = first_marks ? first_marks->get(type) : NULL)
    return *mark;
  if (compiling_cxx() || !C_TYPE_BEING_DEFINED(type))
    return NO_MARK;
  const unsigned *mark = std::upper_bound(marks.begin(), marks.end(), TYPE_UID(type));
  return mark == marks.end() ? NO_MARK : (int)(mark - marks.begin());
}
