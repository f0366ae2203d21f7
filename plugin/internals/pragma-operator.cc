/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "internals/pragma-operator.h"

static cpp_callbacks previous;

/* Of the latest operator. */
static cpp_hashnode *operator_name;
static cpp_buffer *operator_buffer;
static location_t operator_location;

static cpp_hashnode *macro_to_expand(cpp_reader *reader, const cpp_token *name)
{
  if (name->val.node.node != operator_name)
    return previous.macro_to_expand ? previous.macro_to_expand(reader, name) : NULL;
  operator_location = name->src_loc;
  if (cpp_peek_token(reader, 0)->type == CPP_OPEN_PAREN) {
    cpp_get_token_with_location(reader, &operator_location);
    _cpp_backup_tokens(reader, 1);
  }
  operator_buffer = cpp_get_buffer(reader);
  return operator_name;
}

/* The operand is read from a buffer of its own, which borrows the file of the one below. */
bool is_in_pragma_operator(location_t *where)
{
  cpp_buffer *buffer = cpp_get_buffer(parse_in);
  *where = operator_location;
  return operator_buffer && cpp_get_prev(buffer) == operator_buffer &&
         cpp_get_file(buffer) == cpp_get_file(operator_buffer);
}

/* As a conditional macro _Pragma tests as undefined, and a source may then define it away. */
static void used_define(cpp_reader *reader, location_t where, cpp_hashnode *macro)
{
  if (macro == operator_name)
    error_at(where, "the ccrh plugin cannot answer whether %<_Pragma%> is defined; remove the "
                    "test, since GCC always has it");
  if (previous.used_define)
    previous.used_define(reader, where, macro);
}

void watch_pragma_operators()
{
  cpp_callbacks *callbacks = cpp_get_callbacks(parse_in);
  WRAP_HOOK(callbacks->macro_to_expand, previous.macro_to_expand, macro_to_expand);
  WRAP_HOOK(callbacks->used_define, previous.used_define, used_define);
  operator_name = cpp_lookup(parse_in, (const unsigned char *)"_Pragma", strlen("_Pragma"));
  operator_name->flags |= NODE_CONDITIONAL;
}
