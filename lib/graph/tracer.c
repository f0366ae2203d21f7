/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each place that a branch leads to starts a block, which has what is known of the registers on
   arrival. A block is run again whenever another arrival makes that less. Only code that can be
   reached is decoded, so tables between the instructions do no harm.

   A jump leaves the function only if it goes to the start of another with the stack as it was.
   Other code that it leads to is traced as a part of this function, as are the helpers that save
   and restore registers. That serves assembly, whose labels have no size. */
#include "graph/tracer.h"

#include "graph/functions.h"
#include "graph/jump_targets.h"
#include "graph/machine_state.h"
#include "isa/instructions.h"
#include "isa/registers.h"

#include <string.h>

enum { LONGEST_HELPER = 64, HELPER_LINK = 10, MOST_STACKS = 16, BUCKETS = 8192 };

struct block {
  struct area *area;
  uint32_t address;
  bool is_pending;
  struct block *next_in_bucket;
  struct machine_state state;
};

struct tracer {
  struct call_graph *graph;
  struct function *function;
  struct value_pool pool;
  struct machine_state at_entry;
  VECTOR(struct block *) blocks; /* the first BLOCK_COUNT are in use */
  size_t block_count;
  VECTOR(struct block *) pending; /* likewise, as a heap by address */
  size_t pending_count;
  struct call_effects effects; /* kept apart, since the function may call itself */
  bool has_returned, has_sought_ctbp;
  const struct elf_symbol *ctbp;
  struct block *buckets[BUCKETS]; /* the blocks in use by address, the newest first */
};

/* One run through straight code. */
struct path {
  struct machine_state state;
  struct area *area;
  uint32_t site, next; /* of this instruction, and of the one after it */
};

static void start_path(struct path *path, const struct machine_state *state, struct area *area,
                       uint32_t address)
{
  copy_state(&path->state, state);
  path->area = area;
  path->site = path->next = address;
}

static void add_once(address_list *list, uint32_t address)
{
  for (EACH(known, *list))
    if (*known == address)
      return;
  APPEND(*list, address);
}

static struct stack_place place_of(const struct path *path)
{
  struct value sp = path->state.registers[CCRH_SP];
  return (struct stack_place){sp.base, (int32_t)sp.number < 0 ? -sp.number : 0};
}

static void add_gap(struct tracer *tracer, const struct path *path, enum gap_kind kind)
{
  struct gap gap = {kind, path->site, place_of(path)};
  for (EACH(known, tracer->function->gaps))
    if (known->kind == kind && known->site == gap.site && known->place.top == gap.place.top) {
      known->place.depth =
          known->place.depth < gap.place.depth ? gap.place.depth : known->place.depth;
      return;
    }
  APPEND(tracer->function->gaps, gap);
}

/* The same edge may be added several times. */
static void add_edge(struct tracer *tracer, const struct path *path, struct function *callee,
                     enum edge_kind kind)
{
  APPEND(tracer->function->edges, (struct edge){callee, path->site, place_of(path), kind});
}

static void note_depth(struct function *function, const struct path *path)
{
  struct stack_place place = place_of(path);
  if (!place.top) {
    function->frame = function->frame < place.depth ? place.depth : function->frame;
    return;
  }
  for (EACH(stack, function->own_stacks))
    if (stack->top == place.top) {
      stack->depth = stack->depth < place.depth ? place.depth : stack->depth;
      return;
    }
  APPEND(function->own_stacks, (struct own_stack){path->site, place.top, place.depth});
}

static void schedule(struct tracer *tracer, struct block *block)
{
  if (block->is_pending)
    return;
  block->is_pending = true;
  if (tracer->pending_count == tracer->pending.count)
    APPEND(tracer->pending, block);
  struct block **heap = tracer->pending.items;
  size_t at = tracer->pending_count++;
  for (; at && heap[(at - 1) / 2]->address > block->address; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = block;
}

/* The lowest first, since a block then usually runs after all that lead to it. */
static struct block *next_block(struct tracer *tracer)
{
  struct block **heap = tracer->pending.items, *first = heap[0];
  size_t count = --tracer->pending_count, at = 0;
  for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
    child += child + 1 < count && heap[child + 1]->address < heap[child]->address;
    if (heap[child]->address >= heap[count]->address)
      break;
    heap[at] = heap[child];
  }
  heap[at] = heap[count];
  first->is_pending = false;
  return first;
}

static struct block **bucket_of(struct tracer *tracer, uint32_t address)
{
  return &tracer->buckets[address / 2 % BUCKETS];
}

/* A place has one block for each stack that reaches it. This is the first from BLOCK on. */
static struct block *block_at(struct block *block, const struct area *area, uint32_t address)
{
  while (block && (block->address != address || block->area != area))
    block = block->next_in_bucket;
  return block;
}

static struct block *new_block(struct tracer *tracer, const struct path *path, struct area *area,
                               uint32_t address)
{
  if (tracer->block_count == tracer->blocks.count)
    APPEND(tracer->blocks, allocate(sizeof(struct block)));
  struct block *block = tracer->blocks.items[tracer->block_count++];
  block->area = area;
  block->address = address;
  block->next_in_bucket = *bucket_of(tracer, address);
  copy_state(&block->state, &path->state);
  *bucket_of(tracer, address) = block;
  return block;
}

static void arrive(struct tracer *tracer, struct path *path, struct area *area, uint32_t address)
{
  struct value sp = path->state.registers[CCRH_SP];
  struct block *block = block_at(*bucket_of(tracer, address), area, address);
  for (int stacks = 1;
       block && block->state.registers[CCRH_SP].base != sp.base && stacks < MOST_STACKS; stacks++)
    block = block_at(block->next_in_bucket, area, address);
  if (!block) {
    schedule(tracer, new_block(tracer, path, area, address));
    return;
  }
  struct value known = block->state.registers[CCRH_SP];
  tracer->pool.closes_loop = address <= path->site;
  /* Each turn of a loop takes another stack, or more of this one. */
  if (known.base != sp.base ||
      (tracer->pool.closes_loop && (int32_t)sp.number < (int32_t)known.number)) {
    add_gap(tracer, path, GAP_ALLOCA);
    path->state.registers[CCRH_SP] = known;
    path->state.has_exact_sp = false;
  }
  if (merge_states(&tracer->pool, &block->state, &path->state))
    schedule(tracer, block);
  tracer->pool.closes_loop = false;
  path->state.registers[CCRH_SP] = sp;
}

static void note_return(struct tracer *tracer, const struct machine_state *state)
{
  struct call_effects *effects = &tracer->effects;
  struct value sp = state->registers[CCRH_SP];
  int32_t change = state->has_exact_sp || (int32_t)sp.number < 0 ? (int32_t)sp.number : 0;
  effects->loses_sp = effects->loses_sp || !state->has_exact_sp;
  if (!tracer->has_returned || change < effects->stack_change) {
    effects->stack_change = change;
    effects->new_top = sp.base;
  }
  tracer->has_returned = true;
}

static void note_table_base(struct tracer *tracer, struct value base)
{
  if (base.kind == VALUE_CONSTANT)
    add_once(&tracer->graph->table_bases, base.number);
  else if (base.kind == VALUE_ENTRY)
    tracer->effects.table_register = (uint8_t)base.number;
}

/* Control passes to CALLEE, and comes back at BACK, or for a jump not at all. */
static void enter_callee(struct tracer *tracer, const struct path *from, struct function *callee,
                         enum edge_kind kind, uint32_t back);

/* Any branch of an overlay may be the one in memory, unless the code is in one itself. */
static void call_address(struct tracer *tracer, const struct path *path, uint32_t target,
                         enum edge_kind kind, uint32_t back)
{
  struct call_graph *graph = tracer->graph;
  struct area *area = code_area_at(&graph->areas, path->area, target);
  bool is_done = false;
  if (area && area->is_overlaid && area != path->area)
    for (EACH(branch, graph->areas.list))
      if (branch->is_code && area_holds(branch, target) && has_label_at(branch, target)) {
        enter_callee(tracer, path, function_at(graph, branch, target), kind, back);
        is_done = true;
      }
  if (!is_done)
    enter_callee(tracer, path, function_at(graph, area, target), kind, back);
}

static bool is_own_end(const struct tracer *tracer, uint32_t address)
{
  return has_size(tracer->function) && address == tracer->function->end;
}

static inline bool starts_other_function(const struct tracer *tracer, const struct area *area,
                                         uint32_t address)
{
  const struct function *other = known_function(tracer->graph, area, address);
  return other && other != tracer->function && has_size(other);
}

static void apply_effects(struct machine_state *state, const struct call_effects *effects)
{
  if (effects->new_top)
    state->registers[CCRH_SP] = (struct value){.kind = VALUE_STACK, .base = effects->new_top};
  state->registers[CCRH_SP].number += (uint32_t)effects->stack_change;
  state->has_exact_sp &= !effects->loses_sp;
}

static void continue_after_call(struct tracer *tracer, const struct path *from,
                                const struct call_effects *effects, uint32_t back)
{
  struct area *area = code_area_at(&tracer->graph->areas, from->area, back);
  /* A compiler puts nothing after a call that it knows not to return. */
  if (effects->never_returns || !area || (back == from->next && is_own_end(tracer, back)))
    return;
  struct path path;
  start_path(&path, &from->state, from->area, from->site);
  apply_effects(&path.state, effects);
  note_depth(tracer->function, &path);
  return_from_call(&path.state, &tracer->pool, has_size(tracer->function));
  if (back != from->next && starts_other_function(tracer, area, back))
    call_address(tracer, &path, back, EDGE_JUMP, 0);
  else
    arrive(tracer, &path, area, back);
}

static void enter_callee(struct tracer *tracer, const struct path *from, struct function *callee,
                         enum edge_kind kind, uint32_t back)
{
  const struct call_effects effects = callee->effects;
  add_edge(tracer, from, callee, kind);
  if (effects.table_register)
    note_table_base(tracer, from->state.registers[effects.table_register]);
  if (kind == EDGE_CALL) {
    continue_after_call(tracer, from, &effects, back);
  } else if (!effects.never_returns) {
    struct machine_state state;
    copy_state(&state, &from->state);
    apply_effects(&state, &effects);
    note_return(tracer, &state);
  }
}

static void jump(struct tracer *tracer, struct path *path, uint32_t target)
{
  struct function *function = tracer->function;
  if (target - function->start < function->end - function->start && target % 2 == 0 &&
      area_holds(function->area, target)) {
    arrive(tracer, path, function->area, target);
    return;
  }
  struct value sp = path->state.registers[CCRH_SP], lp = path->state.registers[CCRH_LP];
  bool has_frame = !sp.base && sp.number;
  /* That is where a compiler sends what cannot happen. */
  if (has_frame && is_own_end(tracer, target))
    return;
  struct area *area = code_area_at(&tracer->graph->areas, path->area, target);
  bool leaves = !area || starts_other_function(tracer, area, target);
  if (leaves && lp.kind == VALUE_CONSTANT && lp.number != target && !has_size(function)) {
    call_address(tracer, path, target, EDGE_CALL, lp.number);
  } else if (leaves && (!has_frame || !area)) {
    call_address(tracer, path, target, EDGE_JUMP, 0);
  } else {
    if (area != path->area || leaves || known_function(tracer->graph, area, target))
      add_edge(tracer, path, function_at(tracer->graph, area, target), EDGE_HELPER);
    arrive(tracer, path, area, target);
  }
}

static void note_references(struct tracer *tracer, const struct path *path,
                            const struct ccrh_decoded *instruction)
{
  struct function *function = tracer->function;
  if (function->spans.count && function->spans.items[function->spans.count - 1].end == path->site)
    function->spans.items[function->spans.count - 1].end = path->next;
  else
    APPEND(function->spans, (struct code_span){path->site, path->next});
  struct value base = path->state.registers[instruction->first];
  if (instruction->operation == CCRH_OP_LOAD && base.kind == VALUE_CONSTANT)
    APPEND(function->reads, (struct constant_read){path->site, base.number + instruction->number});
}

static void note_taken_address(struct tracer *tracer, struct path *path, struct value value)
{
  struct area *area = value.kind == VALUE_CONSTANT && value.number
                          ? code_area_at(&tracer->graph->areas, path->area, value.number)
                          : NULL;
  struct function *function = area ? known_function(tracer->graph, area, value.number) : NULL;
  if (function)
    function->is_address_taken = true;
}

/* Decodes the instruction at PATH's NEXT, and does what it does short of jumping. */
static inline __attribute__((always_inline)) struct ccrh_decoded step(struct tracer *tracer,
                                                                      struct path *path)
{
  const struct area *area = path->area;
  uint32_t offset = path->next - area->start;
  struct ccrh_decoded instruction = ccrh_decode(area->section->bytes + offset, area->size - offset);
  path->site = path->next;
  path->next += instruction.size;
  if (tracer->graph->has_references)
    note_references(tracer, path, &instruction);
  uint32_t offset_of_sp = path->state.registers[CCRH_SP].number;
  enum stack_event event = execute(&path->state, &instruction, &tracer->pool, path->area);
  if (event == STACK_GREW_BY_UNKNOWN)
    add_gap(tracer, path, GAP_ALLOCA);
  if (event == STACK_IS_NEW || offset_of_sp != path->state.registers[CCRH_SP].number)
    note_depth(tracer->function, path);
  if (instruction.operation == CCRH_OP_ADD && instruction.size > 2)
    note_taken_address(tracer, path, path->state.registers[instruction.result]);
  return instruction;
}

static void jump_through(struct tracer *tracer, struct path *path, struct value target,
                         unsigned through);

/* A helper is called with its return address in the register at LINK, and may leave the stack
   changed. One that does not run straight to its return is called like any function. */
static void run_helper(struct tracer *tracer, const struct path *from, uint32_t target,
                       unsigned link)
{
  struct path path = *from;
  path.state.registers[link] = constant_value(from->next);
  path.area = code_area_at(&tracer->graph->areas, from->area, target);
  path.next = target;
  for (int i = 0; i < LONGEST_HELPER && path.area && area_holds(path.area, path.next); i++) {
    struct ccrh_decoded instruction = step(tracer, &path);
    enum ccrh_effect operation = instruction.operation;
    bool jumps = operation == CCRH_OP_RESUME ||
                 (operation == CCRH_OP_JUMP_TO && !instruction.result && !instruction.number) ||
                 (operation == CCRH_OP_POP && instruction.first);
    if (!jumps && (operation == CCRH_OP_INVALID || operation >= CCRH_OP_BRANCH))
      break;
    if (!jumps)
      continue;
    struct function *helper = function_at(tracer->graph, path.area, target);
    helper->is_helper = true;
    add_edge(tracer, from, helper, EDGE_HELPER);
    unsigned through =
        operation == CCRH_OP_RESUME ? state_position(instruction.number) : instruction.first;
    struct value back = path.state.registers[through];
    path.state.registers[link] = (struct value){0};
    path.site = from->site;
    path.next = from->next;
    path.area = from->area;
    jump_through(tracer, &path, back, through);
    return;
  }
  call_address(tracer, from, target, EDGE_CALL, from->next);
}

static void call(struct tracer *tracer, const struct path *path, uint32_t target, unsigned link)
{
  if (link == CCRH_LP)
    call_address(tracer, path, target, EDGE_CALL, path->next);
  else
    run_helper(tracer, path, target, link);
}

/* False if nothing is stated, and the callee is unknown. */
static bool call_stated_targets(struct tracer *tracer, const struct path *path, enum edge_kind kind)
{
  const struct function_facts *facts = tracer->function->facts;
  if (!facts || !facts->has_targets)
    return false;
  for (EACH(callee, facts->targets))
    add_edge(tracer, path, *callee, kind);
  return true;
}

static void call_through(struct tracer *tracer, const struct path *path, struct value target,
                         unsigned link)
{
  address_list targets = {0};
  if (target.kind == VALUE_CONSTANT) {
    call(tracer, path, target.number, link);
  } else if (find_jump_targets(&tracer->pool, tracer->function, path->area, target, &targets) &&
             targets.count) {
    for (EACH(address, targets))
      call(tracer, path, *address, link);
  } else {
    if (!call_stated_targets(tracer, path, EDGE_CALL))
      add_gap(tracer, path, GAP_INDIRECT_CALL);
    continue_after_call(tracer, path, &(struct call_effects){0}, path->next);
  }
}

/* THROUGH is the position in the state of the register that holds TARGET. */
static void jump_through(struct tracer *tracer, struct path *path, struct value target,
                         unsigned through)
{
  struct function *function = tracer->function;
  /* A far call in the V850's way sets the return address first. */
  for (const unsigned *link = (const unsigned[]){CCRH_LP, HELPER_LINK, 0}; *link; link++)
    if (*link != through && same_value(path->state.registers[*link], constant_value(path->next)) &&
        !same_value(target, constant_value(path->next)) &&
        (*link == CCRH_LP || target.kind == VALUE_CONSTANT)) {
      call_through(tracer, path, target, *link);
      return;
    }
  address_list targets = {0};
  if (find_jump_targets(&tracer->pool, function, path->area, target, &targets)) {
    for (EACH(address, targets))
      jump(tracer, path, *address);
    return;
  }
  if (target.kind == VALUE_ENTRY && target.number == CCRH_LP)
    function->returns_to_caller = true;
  else if (through == STATE_EIPC)
    function->returns_at_ei_level = true;
  else if (through == STATE_FEPC)
    function->returns_at_fe_level = true;
  else if (through != CCRH_LP && through != STATE_CTPC &&
           !call_stated_targets(tracer, path, EDGE_JUMP))
    add_gap(tracer, path, GAP_INDIRECT_CALL);
  note_return(tracer, &path->state);
}

static void take_switch(struct tracer *tracer, struct path *path, struct value index)
{
  bool is_range = index.kind == VALUE_INDEXED && !index.number && index.stride == 1;
  struct value element = {.kind = VALUE_ELEMENT,
                          .width = 2,
                          .shift = 1,
                          .is_signed = true,
                          .stride = 2,
                          .count = is_range ? index.count : 0,
                          .number = path->next,
                          .base = path->next};
  jump_through(tracer, path, element, 0);
}

static void call_by_table(struct tracer *tracer, struct path *path, uint32_t number)
{
  if (!tracer->has_sought_ctbp)
    tracer->ctbp = global_symbol_of_image(tracer->graph->areas.image, "__ctbp");
  tracer->has_sought_ctbp = true;
  uint32_t base = tracer->ctbp ? (uint32_t)tracer->ctbp->value : 0;
  struct area *table = tracer->ctbp ? area_at(&tracer->graph->areas, NULL, base) : NULL;
  const unsigned char *entry = table ? bytes_in_area(table, base + 2 * number, 2) : NULL;
  if (entry)
    run_helper(tracer, path, base + (entry[0] | (uint32_t)entry[1] << 8), STATE_CTPC);
  else
    call_through(tracer, path, (struct value){0}, CCRH_LP);
}

/* False if the branch is always taken. */
static bool take_branch(struct tracer *tracer, struct path *path,
                        const struct ccrh_decoded *instruction)
{
  struct value *compared = &path->state.registers[path->state.compared], before = *compared;
  if (assume_branch(&path->state, instruction->condition, true))
    jump(tracer, path, path->site + instruction->number);
  *compared = before;
  return instruction->condition != CCRH_ALWAYS &&
         assume_branch(&path->state, instruction->condition, false);
}

static void write_system_register(struct tracer *tracer, uint32_t number, struct value value)
{
  if (number == CCRH_INTBP)
    note_table_base(tracer, value);
  else if (number == CCRH_EBASE && value.kind == VALUE_CONSTANT)
    add_once(&tracer->graph->vector_bases, value.number);
}

/* False if control does not simply go on to the next instruction. */
static bool follow(struct tracer *tracer, struct path *path, const struct ccrh_decoded *instruction)
{
  struct function *function = tracer->function;
  if (instruction->operation > CCRH_OP_INVALID && instruction->operation < CCRH_OP_POP)
    return true;
  struct value first = path->state.registers[instruction->first];
  uint32_t target = path->site + instruction->number;
  switch (instruction->operation) {
  case CCRH_OP_BRANCH:
    return take_branch(tracer, path, instruction);
  case CCRH_OP_JUMP:
    /* This only reads the pc. */
    if (instruction->result && instruction->result != CCRH_SP && target == path->next &&
        !is_own_end(tracer, target) &&
        !(area_holds(path->area, target) && known_function(tracer->graph, path->area, target))) {
      path->state.registers[instruction->result] = constant_value(target);
      return true;
    }
    if (instruction->result && instruction->result != CCRH_SP)
      call(tracer, path, target, instruction->result);
    else
      jump(tracer, path, target);
    return false;
  case CCRH_OP_JUMP_TO:
    if (instruction->result && instruction->result != CCRH_SP)
      call_through(tracer, path, first, instruction->result);
    else
      jump_through(tracer, path, sum_of(first, constant_value(instruction->number)),
                   instruction->first);
    return false;
  case CCRH_OP_POP:
    if (instruction->first)
      jump_through(tracer, path, first, instruction->first);
    return !instruction->first;
  case CCRH_OP_RESUME:
    jump_through(tracer, path, path->state.registers[state_position(instruction->number)],
                 state_position(instruction->number));
    return false;
  case CCRH_OP_SWITCH:
    take_switch(tracer, path, first);
    return false;
  case CCRH_OP_CALLT:
    call_by_table(tracer, path, instruction->number);
    return false;
  case CCRH_OP_SYSCALL:
    call_through(tracer, path, (struct value){0}, CCRH_LP);
    return false;
  case CCRH_OP_WRITE_SYSTEM:
    write_system_register(tracer, instruction->number, first);
    return true;
  case CCRH_OP_ENABLE_INTERRUPTS:
    function->enables_interrupts = true;
    return true;
  case CCRH_OP_TRAP:
    function->traps |= instruction->number;
    function->trap_site = path->site;
    continue_after_call(tracer, path, &(struct call_effects){0}, path->next);
    return false;
  case CCRH_OP_HALT:
    return !is_own_end(tracer, path->next);
  case CCRH_OP_INVALID:
    add_gap(tracer, path, GAP_NO_INSTRUCTION);
    note_return(tracer, &path->state);
    return false;
  default:
    return instruction->operation != CCRH_OP_FAULT;
  }
}

static void run_block(struct tracer *tracer, const struct block *block)
{
  struct path path;
  start_path(&path, &block->state, block->area, block->address);
  if (starts_other_function(tracer, path.area, path.next) && !place_of(&path).depth) {
    call_address(tracer, &path, path.next, EDGE_JUMP, 0);
    return;
  }
  for (;;) {
    struct ccrh_decoded instruction = step(tracer, &path);
    if (!follow(tracer, &path, &instruction))
      return;
    if (!area_holds(path.area, path.next) || is_own_end(tracer, path.next) ||
        block_at(*bucket_of(tracer, path.next), path.area, path.next) ||
        starts_other_function(tracer, path.area, path.next)) {
      jump(tracer, &path, path.next);
      return;
    }
  }
}

struct tracer *new_tracer(struct call_graph *graph)
{
  struct tracer *tracer = allocate(sizeof *tracer);
  tracer->graph = graph;
  enter_function(&tracer->at_entry);
  tracer->pool.areas = &graph->areas;
  return tracer;
}

void trace_function(struct tracer *tracer, struct function *function)
{
  struct call_effects before = function->effects;
  function->edges.count = function->gaps.count = function->own_stacks.count = 0;
  function->spans.count = function->reads.count = function->frame = 0;
  function->traps = 0;
  function->enables_interrupts = false;
  function->returns_to_caller = function->returns_at_ei_level = function->returns_at_fe_level =
      false;
  tracer->function = function;
  tracer->effects = (struct call_effects){0};
  tracer->has_returned = !function->area;

  struct path path;
  start_path(&path, &tracer->at_entry, function->area, function->start);
  if (function->area) {
    arrive(tracer, &path, function->area, function->start);
  } else {
    add_gap(tracer, &path, GAP_NO_CODE);
    call_stated_targets(tracer, &path, EDGE_CALL);
  }
  while (tracer->pending_count)
    run_block(tracer, next_block(tracer));
  while (tracer->block_count)
    *bucket_of(tracer, tracer->blocks.items[--tracer->block_count]->address) = NULL;

  function->effects = tracer->effects;
  struct call_effects *effects = &function->effects;
  effects->never_returns = !tracer->has_returned;
  function->traced_at = ++tracer->graph->clock;
  if (effects->never_returns != before.never_returns || effects->new_top != before.new_top ||
      effects->stack_change != before.stack_change || effects->loses_sp != before.loses_sp ||
      effects->table_register != before.table_register)
    function->changed_at = function->traced_at;
}
