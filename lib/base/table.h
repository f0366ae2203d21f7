/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hash table from names to pointers, empty when zeroed. It borrows the names. */
#ifndef CCRH_BASE_TABLE_H
#define CCRH_BASE_TABLE_H

#include "base/text.h"

struct table {
  struct table_entry *entries;
  size_t count, capacity;
};

/* Null when NAME is absent. */
void *table_get(const struct table *table, const char *name);
void *table_get_span(const struct table *table, struct ccrh_span name);
void table_put(struct table *table, const char *name, void *value);

/* Makes room for COUNT names at once, which is cheaper than growing. */
void table_reserve(struct table *table, size_t count);

#endif
