/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/print_stack.h"

#include "graph/stack_text.h"
#include "host/json.h"

#include <inttypes.h>

enum { NAME_WIDTH = 32 };

/* A "+" marks a figure that may be too low. */
static void print_bytes(FILE *out, uint64_t bytes, bool is_unbounded)
{
  fprintf(out, " %9" PRIu64 "%c", bytes, is_unbounded ? '+' : ' ');
}

static void print_owner(FILE *out, const struct stack_owner *owner)
{
  uint64_t total = owner->need.bytes + owner->handler_bytes;
  fprintf(out, "%-*s", NAME_WIDTH, owner->name);
  print_bytes(out, owner->need.bytes, owner->need.gaps.count);
  print_bytes(out, owner->handler_bytes, owner->has_unbounded_handler);
  print_bytes(out, total, owner->need.gaps.count || owner->has_unbounded_handler);
  if (owner->room)
    fprintf(out, " %9u%s%s%s", owner->room, owner->stack ? "  " : "",
            owner->stack ? owner->stack : "", total > owner->room ? "  TOO SMALL" : "");
  else
    fprintf(out, " %9s", "unknown");
  fprintf(out, "\n    %s\n", describe_chain(&owner->need));
}

static void print_handlers(FILE *out, const struct stack_table *table)
{
  size_t idle = 0;
  fprintf(out, "\n%-*s %9s   Level\n", NAME_WIDTH, "Handler", "Depth");
  for (EACH(handler, table->handlers)) {
    if (!handler->need.bytes && !handler->need.gaps.count) {
      idle++;
      continue;
    }
    fprintf(out, "%-*s", NAME_WIDTH, function_name(handler->function));
    print_bytes(out, handler->need.bytes, handler->need.gaps.count);
    fprintf(out, "  %s%s\n", handler->is_fe_level ? "FE" : "EI",
            handler_nests(handler) ? ", lets others in" : "");
    if (handler->need.chain.count > 1)
      fprintf(out, "    %s\n", describe_chain(&handler->need));
  }
  if (idle)
    fprintf(out, "(%zu without a stack)\n", idle);
}

void print_stack_table(FILE *out, const struct stack_table *table)
{
  fprintf(out, "\n%-*s %9s  %9s  %9s  %9s\n", NAME_WIDTH, "Entry point or task", "Depth",
          "Handlers", "Total", "Stack");
  for (EACH(owner, table->owners))
    print_owner(out, owner);
  if (table->handlers.count)
    print_handlers(out, table);
  if (table->gaps.count)
    fputs("\n+ It may need more:\n", out);
  for (EACH(gap, table->gaps))
    fprintf(out, "    %s (%s)\n", describe_gap(gap), remedy_for_gap(gap));
}

static const char *truth(bool value)
{
  return value ? "true" : "false";
}

static void print_need(FILE *out, const char *name, const struct stack_need *need)
{
  static const char *const kinds[GAP_KINDS] = {[GAP_INDIRECT_CALL] = "indirect call",
                                               [GAP_ALLOCA] = "alloca",
                                               [GAP_NO_CODE] = "no code",
                                               [GAP_NO_INSTRUCTION] = "no instruction",
                                               [GAP_RECURSION] = "recursion"};
  fputs("{\"name\": ", out);
  put_json_string(out, name);
  fprintf(out, ", \"depth\": %" PRIu64 ", \"chain\": [", need->bytes);
  for (EACH(step, need->chain)) {
    fputs(step == need->chain.items ? "{\"function\": " : ", {\"function\": ", out);
    put_json_string(out, function_name(step->function));
    if (step->repeats)
      fprintf(out, ", \"turns\": %" PRIu64, step->repeats);
    fprintf(out, ", \"bytes\": %" PRIu64 "}", step->bytes);
  }
  fputs("], \"unknown\": [", out);
  for (EACH(gap, need->gaps)) {
    fputs(gap == need->gaps.items ? "{\"function\": " : ", {\"function\": ", out);
    put_json_string(out, function_name(gap->function));
    fprintf(out, ", \"kind\": \"%s\", \"address\": %u}", kinds[gap->kind], gap->site);
  }
  fputs("]", out);
}

static void print_owner_json(FILE *out, const struct stack_owner *owner)
{
  print_need(out, owner->name, &owner->need);
  fprintf(out, ", \"task\": %s, \"nest\": [", truth(owner->is_task));
  for (EACH(handler, owner->nest)) {
    fputs(handler == owner->nest.items ? "" : ", ", out);
    put_json_string(out, function_name((*handler)->function));
  }
  fprintf(out, "], \"total\": %" PRIu64 ", \"bounded\": %s, \"stack\": ",
          owner->need.bytes + owner->handler_bytes,
          truth(!owner->need.gaps.count && !owner->has_unbounded_handler));
  if (owner->stack)
    put_json_string(out, owner->stack);
  fprintf(out, "%s, \"size\": %s}", owner->stack ? "" : "null",
          owner->room ? format_text("%u", owner->room) : "null");
}

void print_stack_json(FILE *out, const struct stack_table *table)
{
  fputs("{\n    \"entries\": [", out);
  for (EACH(owner, table->owners)) {
    fputs(owner == table->owners.items ? "\n      " : ",\n      ", out);
    print_owner_json(out, owner);
  }
  fputs("],\n    \"handlers\": [", out);
  for (EACH(handler, table->handlers)) {
    fputs(handler == table->handlers.items ? "\n      " : ",\n      ", out);
    print_need(out, function_name(handler->function), &handler->need);
    fprintf(out, ", \"level\": \"%s\", \"nests\": %s}", handler->is_fe_level ? "FE" : "EI",
            truth(handler_nests(handler)));
  }
  fputs("]}", out);
}
