/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/table.h"

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

struct table_entry {
  const char *name;
  void *value;
  uint32_t hash;
};

/* The FNV-1a hash. */
static uint32_t hash_of(struct ccrh_span name)
{
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < name.length; i++)
    hash = (hash ^ (unsigned char)name.start[i]) * 16777619U;
  return hash;
}

/* With a null NAME, the first free entry. */
static struct table_entry *entry_for(const struct table *table, struct ccrh_span name,
                                     uint32_t hash)
{
  for (size_t i = hash;; i++) {
    struct table_entry *entry = &table->entries[i & (table->capacity - 1)];
    if (!entry->name || (name.start && entry->hash == hash && ccrh_span_is(name, entry->name)))
      return entry;
  }
}

void table_reserve(struct table *table, size_t count)
{
  struct table old = *table;
  while (3 * table->capacity < 4 * count)
    table->capacity = table->capacity ? 2 * table->capacity : 8;
  if (table->capacity == old.capacity)
    return;
  table->entries = allocate(table->capacity * sizeof *table->entries);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].name)
      *entry_for(table, (struct ccrh_span){0}, old.entries[i].hash) = old.entries[i];
}

void *table_get_span(const struct table *table, struct ccrh_span name)
{
  return table->count ? entry_for(table, name, hash_of(name))->value : NULL;
}

void *table_get(const struct table *table, const char *name)
{
  return table_get_span(table, ccrh_span_of(name));
}

void table_put(struct table *table, const char *name, void *value)
{
  table_reserve(table, table->count + 1);
  struct ccrh_span span = ccrh_span_of(name);
  uint32_t hash = hash_of(span);
  struct table_entry *entry = entry_for(table, span, hash);
  table->count += !entry->name;
  *entry = (struct table_entry){name, value, hash};
}
