/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/vectors.h"

#include "base/c_string.h"
#include "graph/functions.h"
#include "isa/decoder.h"
#include "isa/instructions.h"
#include "isa/registers.h"

#include <string.h>

/* The low 9 bits of each base register are 0. A G4 has 2,048 channels. */
enum { BASE_ALIGNMENT = 512, CODE_SLOT = 16, LONGEST_TABLE = 2048 * 4 };

static bool is_known(const struct call_graph *graph, const struct area *area, uint32_t address)
{
  for (EACH(vector, graph->vectors))
    if (vector->area == area && vector->address == address)
      return true;
  return false;
}

static bool is_blank(const struct area *area, uint32_t address, uint32_t end)
{
  for (; address != end && area_holds(area, address); address++)
    if (*bytes_in_area(area, address, 1))
      return false;
  return true;
}

/* A slot holds a few instructions that end in a jump, and then padding. One that only jumps stands
   for its target. Null for any other code. */
static struct function *handler_in_slot(struct call_graph *graph, struct area *area, uint32_t slot)
{
  bool only_waits = true;
  for (uint32_t at = slot; at - slot < CODE_SLOT && area_holds(area, at);) {
    struct ccrh_decoded instruction =
        ccrh_decode(bytes_in_area(area, at, 1), area->size - (at - area->start));
    enum ccrh_effect operation = instruction.operation;
    bool jumps = (operation == CCRH_OP_JUMP && !instruction.result) ||
                 (operation == CCRH_OP_BRANCH && instruction.condition == CCRH_ALWAYS);
    uint32_t target = at + instruction.number;
    at += instruction.size;
    if (jumps || operation == CCRH_OP_RESUME ||
        (operation == CCRH_OP_JUMP_TO && !instruction.result && instruction.first != CCRH_LP)) {
      if (at - slot > CODE_SLOT || !is_blank(area, at, slot + CODE_SLOT))
        return NULL;
      return jumps && only_waits
                 ? function_at(graph, code_area_at(&graph->areas, area, target), target)
                 : function_at(graph, area, slot);
    }
    /* nop and the sync instructions are moves to r0. */
    only_waits &= operation == CCRH_OP_ADD && !instruction.result;
  }
  return NULL;
}

/* Where only the address suggests vectors, a compiled function shows that there are none. */
static void add_code_vectors(struct call_graph *graph, uint32_t base, bool is_declared)
{
  for (uint32_t offset = 0; base % BASE_ALIGNMENT == 0 && offset < BASE_ALIGNMENT;
       offset += CODE_SLOT) {
    uint32_t slot = base + offset;
    struct area *area = code_area_at(&graph->areas, NULL, slot);
    if (!area || is_blank(area, slot, slot + CODE_SLOT))
      continue;
    bool is_ordinary = !is_declared && label_around(area, slot);
    struct function *handler = is_ordinary ? NULL : handler_in_slot(graph, area, slot);
    if (!handler || is_known(graph, area, slot))
      return;
    APPEND(graph->vectors, (struct vector){handler, area, slot, offset, true, true});
  }
}

/* A table that is no variable ends at the first word that is no address of code. */
static uint32_t add_table(struct call_graph *graph, struct area *area, uint32_t start,
                          bool is_named)
{
  const struct label *array = label_around(area, start);
  uint32_t size = array ? array->address + array->size - start : LONGEST_TABLE, offset = 0;
  if (is_known(graph, area, start))
    return size;
  for (; offset < size; offset += 4) {
    const unsigned char *bytes = bytes_in_area(area, start + offset, 4);
    if (!bytes || (offset && !array && label_around(area, start + offset)))
      break;
    uint32_t target = little_endian_word(bytes);
    struct area *code = code_area_at(&graph->areas, NULL, target);
    if (!target || target == UINT32_MAX)
      continue;
    if (!code && !array && !is_named)
      break;
    APPEND(graph->vectors, (struct vector){function_at(graph, code, target), area, start + offset,
                                           offset, false, start % BASE_ALIGNMENT == 0});
  }
  return offset;
}

/* A table may be put together of several variables. Each core's is aligned on its own. */
static void add_named_tables(struct call_graph *graph, struct area *area)
{
  uint32_t base = area->start;
  for (uint32_t at = base, size; bytes_in_area(area, at, 4); at += size < 4 ? 4 : size & ~3U) {
    size_t first = graph->vectors.count;
    size = add_table(graph, area, at, true);
    bool may_start_table = at != base && at % BASE_ALIGNMENT == 0;
    if (may_start_table && first < graph->vectors.count)
      base = at;
    for (size_t i = first; i < graph->vectors.count; i++) {
      graph->vectors.items[i].offset += at - base;
      graph->vectors.items[i].has_known_base = base % BASE_ALIGNMENT == 0;
    }
  }
}

void find_vectors(struct call_graph *graph)
{
  graph->vectors.count = 0;
  for (EACH(area, graph->areas.list)) {
    const char *name = lower_case(area->section->name);
    bool is_table = strstr(name, "inttbl") || strstr(name, "inttab");
    bool has_vectors = strstr(name, "reset") || strstr(name, "vect");
    if (area->is_code && (has_vectors || !area->start))
      add_code_vectors(graph, area->start, has_vectors);
    else if (is_table && !area->is_code)
      add_named_tables(graph, area);
  }
  for (EACH(base, graph->vector_bases))
    add_code_vectors(graph, *base & -BASE_ALIGNMENT, true);
  for (EACH(base, graph->table_bases)) {
    struct area *area = area_at(&graph->areas, NULL, *base);
    if (area && *base && *base % BASE_ALIGNMENT == 0 &&
        !strstr(lower_case(area->section->name), "intt"))
      add_table(graph, area, *base, false);
  }
}
