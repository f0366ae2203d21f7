/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which inputs there are, and the files that are made of each. */
#ifndef CCRH_DRIVER_PLAN_H
#define CCRH_DRIVER_PLAN_H

#include "driver/options.h"

enum input_kind { C_SOURCE, ASSEMBLY_SOURCE, OBJECT_INPUT, LIBRARY_INPUT };

/* In the order in which they are made. */
enum product { DEPENDENCIES, PREPROCESSED, ASSEMBLY, OBJECT, PRODUCTS };

struct job {
  enum input_kind kind;
  const char *input;
  const char *outputs[PRODUCTS]; /* null for those that are not wanted */
  const char *target;            /* of the dependencies */
};

struct plan {
  VECTOR(struct job) jobs;
  enum product goal; /* the last one that is made of a source */
  bool links;
  const char *image; /* null if there is none, or if rlink's own option names it */
};

/* Reports missing inputs and folders, and outputs that would clash. */
struct plan make_plan(const struct driver_options *options);

#endif
