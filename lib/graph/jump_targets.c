/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/jump_targets.h"

/* False where the table's section ends. */
static bool read_element(const struct area *table, struct value element, uint32_t address,
                         uint32_t *target)
{
  const unsigned char *bytes = bytes_in_area(table, address, element.width);
  if (!bytes)
    return false;
  uint32_t number =
      element.width == 4 ? little_endian_word(bytes) : bytes[0] | (uint32_t)bytes[1] << 8;
  if (element.width == 2 && element.is_signed)
    number = (uint32_t)(int16_t)number;
  *target = element.number + (number << element.shift);
  return true;
}

static bool is_inside(const struct function *function, const struct area *area, uint32_t address)
{
  if (address % 2)
    return false;
  return area == function->area && function->end != function->start
             ? address - function->start <= function->end - function->start
             : area_holds(area, address);
}

/* A constant array of pointers, or of structures with one. The index need not be known, but the
   access must be to the first element: a compiler may fold a part of the index into the address,
   which then lies in another variable. */
static bool read_pointers(const struct areas *areas, const struct function *function,
                          struct area *table, struct value element, address_list *targets)
{
  const struct label *array = label_around(table, element.base);
  if (!array || array->symbol->type == STT_FUNC || array->size <= element.stride ||
      element.base - array->address >= element.stride)
    return false;
  uint32_t target;
  for (uint32_t at = element.base; at - array->address + 4 <= array->size; at += element.stride) {
    if (!read_element(table, element, at, &target))
      return false;
    struct area *code = code_area_at(areas, function->area, target);
    if (!target)
      continue;
    if (!code || !(has_label_at(code, target) || is_inside(function, function->area, target)))
      return false;
    APPEND(*targets, target);
  }
  return true;
}

/* The table of a switch. Where no comparison gives its length, it ends before the first case that
   follows it, or at an entry that cannot be one. That may add a target, but misses none. */
static bool read_cases(const struct function *function, const struct area *area,
                       const struct area *table, struct value element, address_list *targets)
{
  uint32_t end = UINT32_MAX, target;
  for (uint32_t i = 0, at = element.base; (!element.count || i < element.count) && at < end;
       i++, at += element.stride) {
    if (!read_element(table, element, at, &target) || !is_inside(function, area, target) ||
        (table == area && target - element.base < at + element.width - element.base))
      break;
    if (table == area && target > element.base && target < end)
      end = target;
    APPEND(*targets, target);
  }
  return targets->count;
}

/* Addresses under a label of assembly, which has no size. */
static bool read_counted(const struct areas *areas, const struct area *table, struct value element,
                         address_list *targets)
{
  uint32_t target;
  for (uint32_t i = 0; i < element.count; i++) {
    if (!read_element(table, element, element.base + i * element.stride, &target) || !target ||
        !code_area_at(areas, NULL, target))
      return false;
    APPEND(*targets, target);
  }
  return element.count;
}

bool find_jump_targets(const struct value_pool *pool, const struct function *function,
                       struct area *area, struct value value, address_list *targets)
{
  size_t count;
  const uint32_t *alternatives = alternatives_of(pool, &value, &count);
  for (size_t i = 0; i < count; i++)
    APPEND(*targets, alternatives[i]);
  if (count)
    return true;
  /* A row of branches. */
  if (value.kind == VALUE_INDEXED) {
    for (uint32_t i = 0; i < value.count; i++)
      APPEND(*targets, value.number + i * value.stride);
    return value.count && value.stride % 2 == 0 && is_inside(function, area, value.number) &&
           is_inside(function, area, targets->items[value.count - 1]);
  }
  struct area *table = value.kind == VALUE_ELEMENT ? area_at(pool->areas, area, value.base) : NULL;
  if (!table)
    return false;
  if (value.number)
    return read_cases(function, area, table, value, targets);
  if (value.width != 4 || value.shift)
    return false;
  if (read_pointers(pool->areas, function, table, value, targets))
    return true;
  targets->count = 0;
  return read_counted(pool->areas, table, value, targets);
}
