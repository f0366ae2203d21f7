/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/graph_checks.h"

#include "link/checks/added_calls.h"
#include "link/checks/self_contained.h"
#include "link/checks/stack_checks.h"
#include "link/checks/vector_checks.h"

void check_call_graph(const struct layout *layout, const struct elf_file *image, const char *path)
{
  const struct check_options *options = &layout->options->checks;
  bool has_references = options->self_contained.count;
  if (options->skipped == ALL_CHECKS && !has_references && !options->statements.count)
    return;
  struct graph_check check = {layout, build_call_graph(image, &options->statements, has_references),
                              path};
  if (has_references)
    check_self_contained(&check);
  if (!(options->skipped & CHECK_ADDED_CALLS))
    warn_of_added_calls(&check);
  if (!(options->skipped & CHECK_VECTORS))
    check_vectors(&check);
  if (!(options->skipped & CHECK_STACK))
    check_stacks(&check);
}
