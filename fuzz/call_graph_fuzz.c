/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is the machine code of an image, and its constants too. Whatever it holds, the analysis
   must end, and each chain must add up to its depth. */
#include "graph/references.h"
#include "graph/stack_table.h"
#include "graph/stack_text.h"
#include "quiet_console.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { CONSTANTS = 0x2000, FUNCTION_SIZE = 32, TABLE_SIZE = 16, MOST_BYTES = 1024 };

static void add_section(struct elf_file *image, const char *name, uint64_t flags, uint64_t address,
                        const uint8_t *bytes, size_t size)
{
  APPEND(image->sections, (struct elf_section){.name = name,
                                               .flags = flags | SHF_ALLOC,
                                               .address = address,
                                               .bytes = bytes,
                                               .size = size});
}

/* The first half of the code is compiled functions, and the rest is assembly. */
static void add_symbols(struct elf_file *image, size_t size)
{
  for (size_t at = 0; at < size; at += FUNCTION_SIZE) {
    APPEND(image->symbols, (struct elf_symbol){.name = format_text("_f%zu", at / FUNCTION_SIZE),
                                               .section = &image->sections.items[0],
                                               .value = at,
                                               .size = at < size / 2 ? FUNCTION_SIZE : 0,
                                               .binding = STB_GLOBAL,
                                               .is_defined = true});
    APPEND(image->symbols, (struct elf_symbol){.name = "_table",
                                               .section = &image->sections.items[1],
                                               .value = CONSTANTS + at,
                                               .size = TABLE_SIZE,
                                               .type = STT_OBJECT,
                                               .is_defined = true});
  }
  APPEND(image->symbols,
         (struct elf_symbol){.name = "__ctbp", .binding = STB_GLOBAL, .is_defined = true});
}

static void check_need(const struct stack_need *need)
{
  uint64_t bytes = 0;
  for (EACH(step, need->chain))
    bytes += step->bytes;
  if (bytes != need->bytes || !*describe_chain(need))
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  open_quiet_console();
  if (!size || size > MOST_BYTES)
    return 0;

  struct elf_file image = {.type = ET_EXEC};
  add_section(&image, ".text", SHF_EXECINSTR, 0, data, size);
  add_section(&image, data[0] & 1 ? "EIINTTBL" : ".const", 0, CONSTANTS, data, size);
  add_section(&image, STACK_SECTION, SHF_WRITE, 0x4000, NULL, 0x1000);
  add_symbols(&image, size);
  statement_list statements = {0};
  add_statement(&statements, STATED_TASK, "f*=64");
  add_statement(&statements, STATED_RECURSION, "f1=3");
  add_statement(&statements, STATED_CALLS, "f2=f0,f1");

  struct call_graph *graph = build_call_graph(&image, &statements, true);
  struct stack_table table = make_stack_table(graph, &statements);
  for (EACH(owner, table.owners))
    check_need(&owner->need);
  for (EACH(handler, table.handlers))
    check_need(&handler->need);
  struct reference_index index = index_references(&graph->areas);
  for (EACH(function, graph->functions))
    references_of_code(&index, *function);
  release_memory();
  return 0;
}
