/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/values.h"

#include <string.h>

enum { MOST_CHOICES = 32 };

static const struct value unknown;

bool same_value(struct value a, struct value b)
{
  return memcmp(&a, &b, sizeof a) == 0;
}

static struct value indexed(uint32_t start, uint64_t stride, uint32_t count)
{
  if (!stride || stride > UINT16_MAX)
    return unknown;
  return (struct value){.kind = VALUE_INDEXED,
                        .number = start,
                        .stride = (uint16_t)stride,
                        .count = count > UINT16_MAX ? 0 : (uint16_t)count};
}

static bool is_range(struct value value)
{
  return value.kind == VALUE_INDEXED && !value.number && value.stride == 1 && value.count;
}

const uint32_t *alternatives_of(const struct value_pool *pool, const struct value *value,
                                size_t *count)
{
  *count = value->kind == VALUE_CHOICE ? value->count : value->kind == VALUE_CONSTANT;
  return value->kind == VALUE_CHOICE ? pool->choices.items + value->number : &value->number;
}

static bool names_code(const struct value_pool *pool, struct value value)
{
  if (value.kind != VALUE_CONSTANT)
    return value.kind == VALUE_CHOICE;
  struct area *area = code_area_at(pool->areas, NULL, value.number);
  return area && has_label_at(area, value.number);
}

static struct value merge_choices(struct value_pool *pool, struct value known, struct value other)
{
  uint32_t all[2 * MOST_CHOICES];
  size_t known_count, other_count;
  const uint32_t *from = alternatives_of(pool, &known, &known_count);
  memcpy(all, from, known_count * sizeof *all);
  size_t count = known_count;
  from = alternatives_of(pool, &other, &other_count);
  for (size_t i = 0; i < other_count; i++) {
    size_t at = 0;
    while (at < count && all[at] != from[i])
      at++;
    if (at == count)
      all[count++] = from[i];
  }
  if (count == known_count || count > MOST_CHOICES)
    return count == known_count ? known : unknown;
  struct value choice = {
      .kind = VALUE_CHOICE, .number = (uint32_t)pool->choices.count, .count = (uint16_t)count};
  for (size_t i = 0; i < count; i++)
    APPEND(pool->choices, all[i]);
  return choice;
}

/* A pointer that a loop steps through a constant array. */
static struct value merge_pointers(const struct areas *areas, struct value known,
                                   struct value other)
{
  uint32_t step = other.number - known.number;
  if (known.kind == VALUE_INDEXED)
    return !known.count && (!step || step == known.stride) &&
                   (other.kind == VALUE_CONSTANT || other.stride == known.stride)
               ? known
               : unknown;
  if (other.kind == VALUE_INDEXED)
    return !other.count && (!step || step == other.stride) ? indexed(known.number, other.stride, 0)
                                                           : unknown;
  struct area *area = step % 4 ? NULL : area_at(areas, NULL, known.number);
  const struct label *array = area && area->is_constant ? label_around(area, known.number) : NULL;
  return array && other.number - array->address < array->size ? indexed(known.number, step, 0)
                                                              : unknown;
}

/* A pointer that falls with each turn of a loop stays in its array. */
static struct value merge_frame_pointers(struct value known, struct value other, bool closes_loop)
{
  struct value merged = somewhere_near(is_from_sp(known) ? known : other);
  if (is_from_sp(other) && (int32_t)other.number < (int32_t)merged.number && !closes_loop)
    merged.number = other.number;
  return merged;
}

struct value merge_values(struct value_pool *pool, struct value known, struct value other)
{
  if (same_value(known, other))
    return known;
  if (is_from_sp(known) || is_from_sp(other))
    return merge_frame_pointers(known, other, pool->closes_loop);
  if (!known.kind || !other.kind)
    return unknown;
  if (is_range(known) && is_range(other))
    return known.count < other.count ? other : known;
  if (names_code(pool, known) && names_code(pool, other))
    return merge_choices(pool, known, other);
  if ((known.kind == VALUE_CONSTANT || known.kind == VALUE_INDEXED) &&
      (other.kind == VALUE_CONSTANT || other.kind == VALUE_INDEXED))
    return merge_pointers(pool->areas, known, other);
  return unknown;
}

struct value sum_of(struct value a, struct value b)
{
  if (is_from_sp(a) && b.kind == VALUE_INDEXED)
    return sum_of(somewhere_near(a), constant_value(b.number));
  if (b.kind != VALUE_CONSTANT)
    return a.kind == VALUE_CONSTANT || (a.kind == VALUE_INDEXED && is_from_sp(b)) ? sum_of(b, a)
                                                                                  : unknown;
  if (b.number && (a.kind == VALUE_CHOICE || a.kind == VALUE_ENTRY || !a.kind))
    return unknown;
  a.number += b.number;
  return a;
}

struct value product_of(struct value value, uint32_t factor)
{
  if (value.kind == VALUE_CONSTANT)
    return constant_value(value.number * factor);
  if (value.kind == VALUE_INDEXED)
    return indexed(value.number * factor, (uint64_t)value.stride * factor, value.count);
  /* Without optimisation, GCC extends a halfword by two shifts. */
  if (value.kind == VALUE_ELEMENT && factor == 1U << 16 && !value.number && !value.shift) {
    value.shift = 16;
    return value;
  }
  return indexed(0, factor, 0);
}

struct value masked_value(struct value value, uint32_t mask)
{
  if (value.kind == VALUE_CONSTANT)
    return constant_value(value.number & mask);
  /* Aligning sp, which is a multiple of 4 already, takes it down by this much at most. */
  if (value.kind == VALUE_STACK && (int32_t)mask < 0 && !(~mask & (~mask + 1))) {
    value.number -= ~mask & ~3U;
    return value;
  }
  if (is_range(value) && value.count <= mask)
    return value;
  return mask < UINT16_MAX ? indexed(0, 1, mask + 1) : unknown;
}

struct value shifted_right(struct value value, unsigned bits, bool is_signed)
{
  if (value.kind == VALUE_CONSTANT)
    return constant_value(is_signed ? (uint32_t)((int32_t)value.number >> bits)
                                    : value.number >> bits);
  if (value.kind != VALUE_ELEMENT || value.width != 2 || value.shift != bits || bits != 16 ||
      value.number)
    return unknown;
  value.shift = 0;
  value.is_signed = is_signed;
  return value;
}

struct value limited_value(struct value value, uint32_t count)
{
  bool is_better = value.kind == VALUE_CONSTANT || is_from_sp(value) ||
                   value.kind == VALUE_CHOICE || (is_range(value) && value.count <= count);
  return is_better || !count || count > UINT16_MAX ? value : indexed(0, 1, count);
}

struct value loaded_value(const struct areas *areas, struct area *near, struct value address,
                          unsigned width, bool is_signed)
{
  bool is_one = address.kind == VALUE_CONSTANT;
  if ((width != 2 && width != 4) ||
      (!is_one && (address.kind != VALUE_INDEXED || address.stride < width)))
    return unknown;
  struct area *area = area_at(areas, near, address.number);
  const unsigned char *bytes =
      area && area->is_constant ? bytes_in_area(area, address.number, width) : NULL;
  if (!bytes)
    return unknown;
  /* Only an address is taken at its word. Other constants are often patched after the link. */
  if (is_one && width == 4) {
    uint32_t word = little_endian_word(bytes);
    struct area *target = word ? area_at(areas, near, word) : NULL;
    if (target && has_label_at(target, word))
      return constant_value(word);
  }
  return (struct value){.kind = VALUE_ELEMENT,
                        .width = (uint8_t)width,
                        .is_signed = is_signed,
                        .stride = is_one ? (uint16_t)width : address.stride,
                        .count = is_one ? 1 : address.count,
                        .base = address.number};
}
