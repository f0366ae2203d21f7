/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/stack_text.h"

#include <inttypes.h>
#include <string.h>

enum { STEPS_AT_EACH_END = 12 };

const char *describe_chain(const struct stack_need *need)
{
  const char *text = "";
  size_t count = need->chain.count;
  for (size_t i = 0; i < count; i++) {
    const struct chain_step *step = &need->chain.items[i];
    if (i == STEPS_AT_EACH_END && count - i > STEPS_AT_EACH_END + 1) {
      size_t first = i;
      uint64_t bytes = 0;
      for (; i < count - STEPS_AT_EACH_END; i++)
        bytes += need->chain.items[i].bytes;
      text = format_text("%s > %zu more (%" PRIu64 ")", text, i - first, bytes);
      step = &need->chain.items[i];
    }
    const char *turns = step->repeats ? format_text("%" PRIu64 " x ", step->repeats) : "";
    text =
        format_text("%s%s%s (%s%" PRIu64 ")", text, i ? " > " : "", function_name(step->function),
                    turns, step->repeats ? step->bytes / step->repeats : step->bytes);
  }
  return text;
}

const char *describe_gap(const struct found_gap *gap)
{
  const char *name = function_name(gap->function);
  switch (gap->kind) {
  case GAP_INDIRECT_CALL:
    return format_text("'%s' makes an indirect call at 0x%08x whose targets are unknown", name,
                       gap->site);
  case GAP_ALLOCA:
    return format_text("'%s' takes an unknown amount of stack at 0x%08x, as alloca does", name,
                       gap->site);
  case GAP_NO_CODE:
    return format_text("the code at %s is not in the image", name);
  case GAP_NO_INSTRUCTION:
    return format_text("'%s' leads to bytes at 0x%08x that are no instruction", name, gap->site);
  default:
    return format_text("'%s' is recursive", name);
  }
}

const char *remedy_for_gap(const struct found_gap *gap)
{
  const char *name = function_name(gap->function);
  if (strchr(name, '+'))
    name = format_text("0x%08x", gap->function->start);
  return gap->kind == GAP_INDIRECT_CALL ? format_text("--calls=%s=TARGET,...", name)
         : gap->kind == GAP_RECURSION   ? format_text("--recursion=%s=COUNT", name)
                                        : format_text("--stack-use=%s=SIZE", name);
}
