/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sorting the rows of a report. */
#ifndef CCRH_SIZE_ORDER_H
#define CCRH_SIZE_ORDER_H

#include <stdint.h>
#include <stdlib.h>

#define SORT(vector, order)                                                                        \
  if ((vector).count)                                                                              \
  qsort((vector).items, (vector).count, sizeof(__typeof__(*(vector).items)), order)

static inline int compare_numbers(uint64_t a, uint64_t b)
{
  return (a > b) - (a < b);
}

#endif
