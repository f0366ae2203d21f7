/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the checks on the call graph share: the link, its memory, its notes and its source lines. */
#ifndef CCRH_LINK_CHECKS_GRAPH_CONTEXT_H
#define CCRH_LINK_CHECKS_GRAPH_CONTEXT_H

#include "ccrh/function_note.h"
#include "graph/graph.h"
#include "link/layout/layout.h"

struct graph_check {
  const struct layout *layout;
  struct call_graph *graph;
  const char *image_path;
};

/* A check names this many faults at most, and counts the rest. */
enum { MOST_FINDINGS = 10 };

/* AREA is null for an ADDRESS outside the image. */
bool is_in_flash(const struct graph_check *check, const struct area *area, uint32_t address);
bool is_self_contained(const struct graph_check *check, const struct area *area);

typedef VECTOR(struct ccrh_function_note) function_note_list;
function_note_list find_function_notes(const struct elf_file *image, enum ccrh_function_fact fact);

/* For each of SITES, "FILE:LINE: ", or "" where the debug information does not tell. */
word_list find_source_lines(const struct graph_check *check, const address_list *sites);

#endif
