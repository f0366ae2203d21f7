/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Only ld knows the addresses, so every value here is an expression. rlink's rule for a base
   register thus becomes a chain of conditions: for each attribute the script works out the lowest
   and highest address of its sections, and the first attribute that has any bytes decides. PROVIDE
   lets the user's definition win. */
#include "link/script/symbols.h"

#include "base/c_string.h"
#include "base/numbers.h"
#include "base/report.h"
#include "link/layout/bases.h"
#include "link/script/quoting.h"

#include <ctype.h>
#include <string.h>

static void write_defines(FILE *out, const struct layout *layout)
{
  struct table seen = {0};
  for (EACH(pair, layout->options->defines)) {
    const struct symbol *symbol = find_symbol(layout->program, pair->left);
    if (table_get(&seen, pair->left))
      report_error("-define gives %s twice", pair->left);
    else if (symbol && symbol->definition && symbol->definer->is_linked &&
             symbol->definition->binding != STB_WEAK)
      report_error("-define: %s is already defined in %s", pair->left, symbol->definer->file->name);
    table_put(&seen, pair->left, pair);
    uint32_t number;
    bool is_number = !is_defined(layout->program, pair->right) &&
                     parse_hexadecimal(ccrh_span_of(pair->right), &number);
    if (!is_number)
      fprintf(out, "EXTERN(%s)\n", script_name(pair->right));
    fprintf(out, "%s = %s;\n", script_name(pair->left),
            is_number ? format_text("0x%x", number) : script_name(pair->right));
  }
}

static const struct section *first_code_in_rom(const struct layout *layout)
{
  const struct section *first = NULL;
  uint32_t lowest = UINT32_MAX;
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots))
      if (slot->section && slot->section->content == CONTENT_CODE && slot->section->size &&
          !slot->section->ram_name && group->address < lowest) {
        first = slot->section;
        lowest = group->address;
      }
  return first;
}

static void write_entry(FILE *out, const struct layout *layout)
{
  const char *entry = layout->options->entry;
  if (!entry && (layout->options->startup || is_defined(layout->program, "_start")))
    entry = "_start";
  uint32_t address = 0;
  if (entry && !isdigit((unsigned char)*entry)) {
    const char *name = script_name(entry);
    fprintf(out, "ENTRY(%s)\nEXTERN(%s)\nASSERT(DEFINED(%s), %s)\n", name, name, name,
            script_string(format_text("the entry symbol %s is not defined%s", entry,
                                      *entry == '_' ? "" : "; C names start with _ here")));
    return;
  }
  const struct section *code = entry ? NULL : first_code_in_rom(layout);
  if (entry)
    parse_hexadecimal(ccrh_span_of(entry), &address);
  fprintf(out, "ENTRY(__ccrh.entry)\n__ccrh.entry = %s;\n",
          code ? format_text("ADDR(%s)", script_name(code->name)) : format_text("0x%x", address));
}

static bool is_mentioned(const struct layout *layout, const char *symbol)
{
  for (EACH(pair, layout->options->defines))
    if (same_text(pair->left, symbol))
      return true;
  return find_symbol(layout->program, symbol) != NULL;
}

static void write_edges(FILE *out, const struct layout *layout, struct table *c_names,
                        struct slot *slot)
{
  const char *name = half_name(slot->section, slot->half), *c_name = section_symbol('S', name);
  const struct slot *twin = table_get(c_names, c_name);
  if (twin && has_referenced_symbol(layout, "SE", name))
    report_error("%s is ambiguous: it could mean %s or %s", c_name,
                 half_name(twin->section, twin->half), name);
  table_put(c_names, c_name, slot);

  const char *output = script_name(output_name(slot->section));
  const char *start = format_text(slot->half == ROM_HALF ? "LOADADDR(%s)" : "ADDR(%s)", output);
  const char *end = format_text("%s + SIZEOF(%s)", start, output);
  for (int i = 0; i < 4; i++) {
    const char *symbol = section_symbol("sSeE"[i], name);
    /* ld leaves out a PROVIDE that nothing refers to, and a debugger would miss the symbol. Forcing
       each one with EXTERN takes ld quadratic time. */
    fprintf(out, is_mentioned(layout, symbol) ? "PROVIDE(%s = %s);\n" : "%s = %s;\n",
            script_name(symbol), i < 2 ? start : end);
  }
}

static void write_section_symbols(FILE *out, const struct layout *layout)
{
  struct table c_names = {0};
  fputs("\n/* The start and the end of each section. */\n", out);
  for (EACH(group, layout->groups))
    for (EACH(slot, group->slots))
      if (slot->section)
        write_edges(out, layout, &c_names, slot);
}

/* Defines STEM.low and STEM.high over the sections with ATTRIBUTE that are not empty. */
static bool write_span(FILE *out, const struct layout *layout,
                       const struct ccrh_attribute *attribute, const char *stem)
{
  bool has_any = false;
  for (EACH(section, layout->sections)) {
    if (base_attribute(*section) != attribute)
      continue;
    if (!has_any)
      fprintf(out, "%s.low = 0xffffffff;\n%s.high = 0;\n", stem, stem);
    has_any = true;
    const char *name = script_name(output_name(*section));
    fprintf(out, "%s.low = SIZEOF(%s) ? MIN(%s.low, ABSOLUTE(ADDR(%s))) : %s.low;\n", stem, name,
            stem, name, stem);
    fprintf(out,
            "%s.high = SIZEOF(%s) ? MAX(%s.high, ABSOLUTE(ADDR(%s)) + SIZEOF(%s) - 1) : %s.high;\n",
            stem, name, stem, name, name, stem);
  }
  return has_any;
}

/* rlink's rule: the attribute of the shortest reach that has a section decides. */
static const char *write_base_choice(FILE *out, const struct layout *layout, enum ccrh_base base)
{
  const char *choice = "";
  for (size_t i = 0; i <= CCRH_ATTRIBUTE_COUNT; i++) {
    const struct ccrh_attribute *attribute = i ? &ccrh_attributes[i - 1] : &ccrh_plain_tdata;
    const char *stem = format_text("__ccrh.%s", attribute->name);
    if (attribute->base != base || !write_span(out, layout, attribute, stem))
      continue;
    bool takes_lowest = attribute->bits <= 8 || (base == CCRH_BASE_PC && attribute->bits == 32);
    const char *value = takes_lowest
                            ? format_text("%s.low", stem)
                            : format_text("%s.low + ((%s.high - %s.low) >> 1)", stem, stem, stem);
    choice = format_text("%s%s.low <= %s.high ? %s :\n  ", choice, stem, stem, value);
  }
  return *choice ? format_text("ALIGN(%s0, 2)", choice) : "0";
}

/* Moves gp by the least that brings the C library's data in reach. Without gp sections of the
   program's own there is nothing to stay near, so gp goes to that data. */
static const char *write_gp_adjustment(FILE *out, const char *choice)
{
  fprintf(out,
          "__ccrh.gp = %s;\n"
          "__ccrh.gp.low = ALIGN(MAX(ABSOLUTE(" SMALL_DATA_END "), 0x8000) - 0x8000, 2);\n"
          "__ccrh.gp.high = (ABSOLUTE(" SMALL_DATA_START ") & ~1) + 0x8000;\n",
          choice);
  return format_text("ABSOLUTE(" SMALL_DATA_START ") == ABSOLUTE(" SMALL_DATA_END
                     ") ? __ccrh.gp :\n"
                     "  __ccrh.gp == 0 ? ALIGN(ABSOLUTE(" SMALL_DATA_START "), 2) :\n"
                     "  MAX(__ccrh.gp.low, MIN(__ccrh.gp, __ccrh.gp.high))");
}

static void write_base(FILE *out, const struct layout *layout, enum ccrh_base base)
{
  const char *name = base_symbols[base].rlink, *gnu = base_symbols[base].gnu;
  fprintf(out, "\n/* %s, by rlink's rules. */\nEXTERN(%s %s)\n", name, name, gnu ? gnu : "");
  const char *value = write_base_choice(out, layout, base);
  if (base == CCRH_BASE_GP)
    value = write_gp_adjustment(out, value);
  if (gnu) {
    fprintf(out, "PROVIDE(%s = DEFINED(%s) ? %s :\n  %s);\n", name, gnu, gnu, value);
    fprintf(out, "PROVIDE(%s = %s);\n", gnu, name);
    fprintf(out, "ASSERT(ABSOLUTE(%s) == ABSOLUTE(%s), \"%s and %s differ\")\n", name, gnu, name,
            gnu);
  } else {
    fprintf(out, "PROVIDE(%s = %s);\n", name, value);
  }
  unsigned multiple = base == CCRH_BASE_EP && is_defined(layout->program, name) ? 4 : 2;
  fprintf(out, "ASSERT((ABSOLUTE(%s) & %u) == 0, \"%s must be a multiple of %u\")\n", name,
          multiple - 1, name, multiple);
}

static void write_runtime_symbols(FILE *out, const struct layout *layout)
{
  fputs("\n/* For the runtime and the C library. */\nPROVIDE(___dso_handle = 0);\n", out);
  const struct section *heap = find_section(layout, HEAP_SECTION);
  if (heap && heap->is_placed[RUN_HALF])
    fputs("PROVIDE(_heap_start = ADDR(" HEAP_SECTION "));\n", out);
  else
    fputs("PROVIDE(__s" HEAP_SECTION " = 0);\nPROVIDE(__e" HEAP_SECTION " = 0);\n", out);
  if (!layout->options->startup)
    return;
  unsigned core = startup_core(layout);
  for (int i = 0; i < 4; i++) {
    char edge = "se"[i % 2];
    const char *table = i < 2 ? COPY_TABLE : CLEAR_TABLE;
    fprintf(out, "PROVIDE(__ccrh.main_core.%c%s = %s);\n", edge, table,
            core == CCRH_NO_CORE ? "0" : section_symbol(edge, table_name(table, core)));
  }
}

void write_symbols(FILE *out, const struct layout *layout)
{
  write_defines(out, layout);
  write_section_symbols(out, layout);
  for (enum ccrh_base base = CCRH_BASE_GP; base < CCRH_BASES; base++)
    write_base(out, layout, base);
  write_runtime_symbols(out, layout);
  write_entry(out, layout);
}
