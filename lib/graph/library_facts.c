/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "graph/library_facts.h"
statement_list library_statements(struct call_graph *graph) { (void)graph; return (statement_list){0}; }
