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
static uint32_t hash_of(const char *name)
{
  uint32_t hash = 2166136261U;
  for (; *name; name++)
    hash = (hash ^ (unsigned char)*name) * 16777619U;
  return hash;
}

static struct table_entry *entry_for(const struct table *table, const char *name, uint32_t hash)
{
  for (size_t i = hash;; i++) {
    struct table_entry *entry = &table->entries[i & (table->capacity - 1)];
    if (!entry->name || (entry->hash == hash && strcmp(entry->name, name) == 0))
      return entry;
  }
}

void table_reserve(struct table *table, size_t count)
{
  struct table old = *table;
  while (3 * table->capacity < 4 * count)
    table->capacity = table->capacity ? 2 * table->capacity : 64;
  if (table->capacity == old.capacity)
    return;
  table->entries = allocate(table->capacity * sizeof *table->entries);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].name)
      *entry_for(table, old.entries[i].name, old.entries[i].hash) = old.entries[i];
}

void *table_get(const struct table *table, const char *name)
{
  return table->count ? entry_for(table, name, hash_of(name))->value : NULL;
}

void table_put(struct table *table, const char *name, void *value)
{
  table_reserve(table, table->count + 1);
  uint32_t hash = hash_of(name);
  struct table_entry *entry = entry_for(table, name, hash);
  table->count += !entry->name;
  *entry = (struct table_entry){name, value, hash};
}
