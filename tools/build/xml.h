/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Project files as trees of elements, read by libxml2. */
#ifndef CCRH_BUILD_XML_H
#define CCRH_BUILD_XML_H

#include "base/vector.h"

struct element {
  const char *name;
  const char *text; /* its own, without the blanks at its ends */
  unsigned line;
  VECTOR(const char *) attributes; /* names and values in turn */
  VECTOR(struct element) children;
};

/* The root of CONTENTS, or null after an error. PATH is for messages. */
const struct element *parse_xml(const char *path, struct ccrh_span contents);

/* The first such child, or null. PARENT may be null. */
const struct element *child_named(const struct element *parent, const char *name);

/* These are empty where there is no such child or attribute. */
const char *child_text(const struct element *parent, const char *name);
const char *attribute_text(const struct element *element, const char *name);

#endif
