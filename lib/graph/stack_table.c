/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/stack_table.h"

#include "base/c_string.h"
#include "graph/functions.h"
#include "graph/vectors.h"
#include "isa/decoder.h"
#include "object/program.h"

#include <stdlib.h>
#include <string.h>

enum { G3_PRIORITIES = 16, G4_PRIORITIES = 64 };
enum { TRAP0_VECTOR = 0x40, TRAP1_VECTOR = 0x50, FPU_VECTOR = 0x70, FIRST_EI_VECTOR = 0x100 };

struct builder {
  struct call_graph *graph;
  struct stack_depths *depths;
  struct stack_table table;
  unsigned priorities; /* 0 if no handler nests */
};

static unsigned count_priorities(const struct elf_file *image)
{
  struct ccrh_note options;
  for (EACH(section, image->sections))
    for (EACH(note, section->notes))
      if (note->type == CCRH_NOTE_TYPE && ccrh_parse_note(note->descriptor, &options) &&
          ccrh_cpus[options.cpu].is_g4)
        return G4_PRIORITIES;
  return G3_PRIORITIES;
}

static unsigned core_of(const struct area *area)
{
  struct ccrh_section parts = {0};
  if (area)
    ccrh_parse_section(area->section->name, &parts);
  return ccrh_is_one_core(parts.core) ? parts.core : CCRH_NO_CORE;
}

static int deepest_first(const void *a, const void *b)
{
  const struct stack_handler *first = a, *second = b;
  if (first->need.bytes != second->need.bytes)
    return first->need.bytes > second->need.bytes ? -1 : 1;
  return (first->function->index > second->function->index) -
         (first->function->index < second->function->index);
}

/* A function that returns from an exception is a handler even if no vector is known to lead to it,
   since a program can fill a table in RAM. */
static void add_handlers(struct builder *builder)
{
  const struct call_graph *graph = builder->graph;
  struct stack_handler *found = allocate(graph->functions.count * sizeof *found);
  for (EACH(vector, graph->vectors)) {
    if (is_reset_vector(vector))
      continue;
    struct stack_handler *handler = &found[vector->handler->index];
    bool is_trap = vector->offset == TRAP0_VECTOR || vector->offset == TRAP1_VECTOR;
    if (vector->is_code && is_trap)
      handler->taken_traps |= vector->offset == TRAP0_VECTOR ? CCRH_TRAP0 : CCRH_TRAP1;
    else
      handler->slots++;
    handler->is_fe_level |= vector->is_code && vector->offset < FIRST_EI_VECTOR && !is_trap &&
                            vector->offset != FPU_VECTOR;
  }
  for (EACH(item, graph->functions)) {
    const struct function *function = *item;
    bool resumes = function->returns_at_ei_level || function->returns_at_fe_level;
    if (function == graph->entry ||
        !(found[function->index].slots || found[function->index].taken_traps ||
          (resumes && !function->is_called)))
      continue;
    struct stack_handler handler = found[function->index];
    handler.function = function;
    handler.need = stack_need_of(builder->depths, function, NULL);
    handler.slots += !handler.slots && !handler.taken_traps;
    handler.is_fe_level = resumes ? !function->returns_at_ei_level : handler.is_fe_level;
    APPEND(builder->table.handlers, handler);
  }
  if (builder->table.handlers.count)
    qsort(builder->table.handlers.items, builder->table.handlers.count,
          sizeof(struct stack_handler), deepest_first);
}

static void add_to_nest(struct stack_owner *owner, const struct stack_handler *handler)
{
  if (!handler || !handler->need.bytes)
    return;
  APPEND(owner->nest, handler);
  owner->handler_bytes += handler->need.bytes;
}

static bool runs_on(const struct stack_handler *handler, unsigned core)
{
  unsigned own_core = core == CCRH_NO_CORE ? core : core_of(handler->function->area);
  return own_core == CCRH_NO_CORE || own_core == core;
}

/* A trap is taken even where interrupts are not. The handler of one may raise the other. */
static void stack_up_traps(const struct builder *builder, struct stack_owner *owner, unsigned core,
                           unsigned raised)
{
  unsigned served = 0;
  for (int round = 0; round < 2; round++)
    for (EACH(handler, builder->table.handlers))
      if ((handler->taken_traps & raised & ~served) && runs_on(handler, core)) {
        add_to_nest(owner, handler);
        owner->has_unbounded_handler |= handler->need.gaps.count != 0;
        served |= handler->taken_traps & raised;
        raised |= handler->need.traps;
      }
}

/* Each priority can hold one handler that lets others in. Returns the traps that these raise. */
static unsigned stack_up_nesting(const struct builder *builder, struct stack_owner *owner,
                                 unsigned core)
{
  unsigned priorities = builder->priorities, raised = 0;
  for (EACH(handler, builder->table.handlers)) {
    bool is_trapped = handler->taken_traps & owner->need.traps;
    if (!handler_nests(handler) || !runs_on(handler, core) || !(handler->slots || is_trapped))
      continue;
    owner->has_unbounded_handler |= handler->need.gaps.count != 0;
    raised |= handler->need.traps;
    add_to_nest(owner, is_trapped ? handler : NULL);
    for (unsigned i = 0; i < handler->slots && priorities; i++, priorities--)
      add_to_nest(owner, handler);
  }
  for (EACH(handler, builder->table.handlers))
    if (handler_nests(handler) && runs_on(handler, core) && (handler->taken_traps & raised)) {
      owner->has_unbounded_handler |= handler->need.gaps.count != 0;
      raised |= handler->need.traps;
      add_to_nest(owner, handler);
    }
  return raised;
}

/* After those that nest comes one that does not, then those of the traps that it may raise. An
   exception at FE level can come at any time. */
static void stack_up_handlers(const struct builder *builder, struct stack_owner *owner,
                              unsigned core)
{
  const struct stack_handler *innermost = NULL, *exception = NULL;
  unsigned open_traps = owner->need.traps | stack_up_nesting(builder, owner, core), raised = 0;
  for (EACH(handler, builder->table.handlers)) {
    if (handler_nests(handler) || !runs_on(handler, core) ||
        !(handler->slots || (handler->taken_traps & open_traps)))
      continue;
    owner->has_unbounded_handler |= handler->need.gaps.count != 0;
    raised |= handler->need.traps;
    if (handler->is_fe_level)
      exception = exception ? exception : handler;
    else
      innermost = innermost ? innermost : handler;
  }
  add_to_nest(owner, innermost);
  stack_up_traps(builder, owner, core, raised);
  add_to_nest(owner, exception);
}

/* The stack is a variable, or else a section with "stack" in its name. */
static struct area *find_room(const struct builder *builder, uint32_t top,
                              struct stack_owner *owner)
{
  struct area *area = area_at(&builder->graph->areas, NULL, top - 1);
  if (!area || area->is_constant)
    return NULL;
  const struct label *variable = label_around(area, top - 1);
  if (variable) {
    owner->stack = source_name(variable->symbol->name);
    owner->room = top - variable->address;
  } else if (strstr(lower_case(area->section->name), "stack")) {
    owner->stack = area->section->name;
    owner->room = top - area->start;
  }
  return area;
}

static bool has_invalid_code(const struct function *function)
{
  for (EACH(gap, function->gaps))
    if (gap->kind == GAP_NO_INSTRUCTION)
      return true;
  return false;
}

struct stack_start {
  uint32_t top;
  const struct function *function;
  bool is_handlers;
  struct stack_need need;
};

typedef VECTOR(struct stack_start) start_list;

/* Several entries may lead through the code that sets sp. The one that is nearest names it. */
static void add_start(start_list *starts, struct stack_start start, uint32_t site)
{
  for (EACH(known, *starts)) {
    if (known->top != start.top)
      continue;
    start.is_handlers &= known->is_handlers;
    if (start.need.bytes > known->need.bytes ||
        (start.need.bytes == known->need.bytes &&
         site - start.function->start < site - known->function->start)) {
      struct stack_start other = *known;
      *known = start;
      start = other;
    }
    known->need.enables_interrupts |= start.need.enables_interrupts;
    known->need.traps |= start.need.traps;
    known->is_handlers &= start.is_handlers;
    for (EACH(gap, start.need.gaps))
      APPEND(known->need.gaps, *gap);
    return;
  }
  APPEND(*starts, start);
}

static void add_entries(struct builder *builder)
{
  const struct call_graph *graph = builder->graph;
  start_list starts = {0};
  for (EACH(item, graph->functions))
    for (EACH(own, (*item)->own_stacks))
      /* A global label in code may be that of data. */
      if (*item == graph->entry || has_size(*item) || !has_invalid_code(*item))
        add_start(&starts,
                  (struct stack_start){own->top, *item,
                                       (*item)->returns_at_ei_level && *item != graph->entry,
                                       stack_need_of(builder->depths, *item, own)},
                  own->site);
  bool has_entry = false;
  for (EACH(start, starts)) {
    struct stack_owner owner = {.name = function_name(start->function), .need = start->need};
    unsigned core = core_of(find_room(builder, start->top, &owner));
    /* A handler's own stack takes others only if it lets them in. */
    if (!start->is_handlers || start->need.enables_interrupts)
      stack_up_handlers(builder, &owner, core ? core : core_of(start->function->area));
    has_entry |= !start->is_handlers;
    APPEND(builder->table.owners, owner);
  }
  if (has_entry || !graph->entry)
    return;
  /* It gets its stack from a loader, or computes it. */
  struct stack_owner owner = {.name = function_name(graph->entry),
                              .need = stack_need_of(builder->depths, graph->entry, NULL)};
  for (EACH(area, graph->areas.list))
    if (same_text(area->section->name, STACK_SECTION)) {
      owner.stack = STACK_SECTION;
      owner.room = area->size;
    }
  stack_up_handlers(builder, &owner, CCRH_NO_CORE);
  APPEND(builder->table.owners, owner);
}

static uint32_t size_of_variable(const struct call_graph *graph, const struct statement *statement)
{
  const char *name = statement->names.items[0];
  uint32_t size = 0;
  for (EACH(area, graph->areas.list))
    for (EACH(label, area->labels))
      if (!area->is_constant && label->size && is_symbol_of(label->symbol->name, name) &&
          (!size || label->size < size))
        size = label->size;
  if (!size)
    report_missing_name(statement, "variable", name, " of a known size; give the size instead");
  return size;
}

static void add_tasks(struct builder *builder, const struct statement *statement)
{
  const char *stack = statement->names.count ? statement->names.items[0] : NULL;
  uint32_t room = stack ? size_of_variable(builder->graph, statement) : statement->number;
  function_list functions = functions_named(builder->graph, statement->function);
  for (EACH(function, functions)) {
    struct stack_owner owner = {.name = function_name(*function),
                                .is_task = true,
                                .need = stack_need_of(builder->depths, *function, NULL),
                                .stack = stack,
                                .room = room};
    stack_up_handlers(builder, &owner, core_of((*function)->area));
    APPEND(builder->table.owners, owner);
  }
}

static void collect_gaps(struct table *seen, const gap_list *from, gap_list *all)
{
  for (EACH(gap, *from)) {
    const char *key = format_text("%x %d", gap->site, gap->kind);
    if (!table_get(seen, key))
      APPEND(*all, *gap);
    table_put(seen, key, all);
  }
}

struct stack_table make_stack_table(struct call_graph *graph, const statement_list *statements)
{
  struct builder builder = {.graph = graph, .depths = find_stack_depths(graph)};
  add_handlers(&builder);
  for (EACH(handler, builder.table.handlers))
    if (handler_nests(handler) && !builder.priorities)
      builder.priorities = count_priorities(graph->areas.image);
  add_entries(&builder);
  for (EACH(statement, *statements))
    if (statement->kind == STATED_TASK)
      add_tasks(&builder, statement);
  struct table seen = {0};
  for (EACH(owner, builder.table.owners)) {
    struct table own = {0};
    gap_list repeated = owner->need.gaps;
    owner->need.gaps = (gap_list){0};
    collect_gaps(&own, &repeated, &owner->need.gaps);
    collect_gaps(&seen, &repeated, &builder.table.gaps);
  }
  for (EACH(handler, builder.table.handlers))
    collect_gaps(&seen, &handler->need.gaps, &builder.table.gaps);
  return builder.table;
}
