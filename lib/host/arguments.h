/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cursor over the words of a command line. */
#ifndef CCRH_HOST_ARGUMENTS_H
#define CCRH_HOST_ARGUMENTS_H

#include <stddef.h>

struct arguments {
  const char *const *next, *const *end;
};

/* Null at the end. */
static inline const char *take_argument(struct arguments *arguments)
{
  return arguments->next < arguments->end ? *arguments->next++ : NULL;
}

#endif
