/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/difference.h"

#include "size/order.h"

#include <inttypes.h>
#include <string.h>

static uint64_t magnitude(struct change change)
{
  return change.new > change.old ? change.new - change.old : change.old - change.new;
}

static int by_change_of_sum(const void *a, const void *b)
{
  const struct sum_change *first = a, *second = b;
  int order = compare_numbers(magnitude(second->rom) + magnitude(second->ram),
                              magnitude(first->rom) + magnitude(first->ram));
  return order ? order : strcmp(first->name, second->name);
}

static int by_change(const void *a, const void *b)
{
  const struct named_change *first = a, *second = b;
  int order = compare_numbers(magnitude(second->value), magnitude(first->value));
  return order ? order : strcmp(first->name, second->name);
}

static int by_new_value(const void *a, const void *b)
{
  const struct named_change *first = a, *second = b;
  int order = compare_numbers(first->value.new, second->value.new);
  return order ? order : strcmp(first->name, second->name);
}

static struct sum_change change_of_sum(const char *name, const struct sum *old,
                                       const struct sum *new)
{
  return (struct sum_change){name, {old->rom, new->rom}, {old->ram, new->ram}};
}

static sum_change_list compare_sums(const struct sums *old, const struct sums *new)
{
  static const struct sum nothing;
  sum_change_list changes = {0};
  for (EACH(row, old->rows))
    if (!table_get(&new->by_name, (*row)->name))
      APPEND(changes, change_of_sum((*row)->name, *row, &nothing));
  for (EACH(row, new->rows)) {
    const struct sum *before = table_get(&old->by_name, (*row)->name);
    if (!before || before->rom != (*row)->rom || before->ram != (*row)->ram)
      APPEND(changes, change_of_sum((*row)->name, before ? before : &nothing, *row));
  }
  SORT(changes, by_change_of_sum);
  return changes;
}

static const char *place_of(const struct block *block)
{
  return format_text("%" PRIx64 " %s", block->address, block->name);
}

static named_change_list find_moves(const struct usage *old, const struct usage *new)
{
  /* A name need not be unique: without section symbols, both sides of a pair have the same. */
  struct table running = {0}, stored = {0}, places = {0};
  named_change_list moves = {0};
  for (EACH(block, old->blocks)) {
    table_put(block->is_rom_side ? &stored : &running, block->name, block);
    table_put(&places, place_of(block), block);
  }
  for (EACH(block, new->blocks)) {
    const struct block *before = table_get(block->is_rom_side ? &stored : &running, block->name);
    if (!before)
      before = table_get(block->is_rom_side ? &running : &stored, block->name);
    if (before && !table_get(&places, place_of(block)))
      APPEND(moves, (struct named_change){block->name, {before->address, block->address}});
  }
  SORT(moves, by_new_value);
  return moves;
}

struct symbol_sums {
  VECTOR(struct named_change *) rows;
  struct table by_name;
};

static struct change *sum_named(struct symbol_sums *sums, const char *name)
{
  struct named_change *row = table_get(&sums->by_name, name);
  if (!row) {
    row = allocate(sizeof *row);
    row->name = name;
    table_put(&sums->by_name, name, row);
    APPEND(sums->rows, row);
  }
  return &row->value;
}

/* The numbers of statics and clones differ between builds, so all of one name in C add up. */
static named_change_list compare_symbols(const struct usage *old, const struct usage *new)
{
  struct symbol_sums sums = {0};
  named_change_list changes = {0};
  for (EACH(symbol, old->symbols))
    sum_named(&sums, symbol->name_in_c)->old += symbol->size;
  for (EACH(symbol, new->symbols))
    sum_named(&sums, symbol->name_in_c)->new += symbol->size;
  for (EACH(row, sums.rows))
    if (growth_of((*row)->value))
      APPEND(changes, **row);
  SORT(changes, by_change);
  return changes;
}

struct difference find_difference(const struct usage *old, const struct usage *new)
{
  struct difference difference = {.total = change_of_sum("Total", &old->total, &new->total),
                                  .sections = compare_sums(&old->sections, &new->sections),
                                  .components = compare_sums(&old->components, &new->components),
                                  .cores = compare_sums(&old->cores, &new->cores),
                                  .moves = find_moves(old, new)};
  if (old->symbols.count && new->symbols.count)
    difference.symbols = compare_symbols(old, new);
  return difference;
}
