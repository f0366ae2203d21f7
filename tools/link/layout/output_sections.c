/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each input section goes into the output section of its own name, except that GCC's names, such as
   .text.f and .rodata, join a CC-RH section, their home, unless an option names them. The link then
   adds the stack and the heap, gives the sections of -rom their RAM names, and adds a home for the
   C library's gp-relative data and the start-up tables. Last it marks what --gc-sections must keep
   and what start-up must leave alone. */
#include "link/layout/output_sections.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/wildcard.h"
#include "object/gcc_sections.h"

#include <inttypes.h>
#include <string.h>

enum { DEFAULT_STACK_SIZE = 4096, MOST_SECTIONS = 30000 };

/* Whether PATTERN was written for NAME, one of GCC's, and so takes it away from its home. Patterns
   such as *data, or .data* which also covers the home, were written for CC-RH's names. */
static bool singles_out(const char *pattern, const char *name, const struct gcc_section *gcc)
{
  return *pattern != '*' && wildcard_matches(pattern, name) &&
         !wildcard_matches(pattern, gcc->home);
}

static bool is_ram_name(const struct link_options *options, const char *name)
{
  for (EACH(pair, options->rom))
    if (wildcard_matches(pair->right, name))
      return true;
  return false;
}

/* The patterns of the options that could take a section away from its home. */
static word_list naming_patterns(const struct link_options *options)
{
  word_list all = {0}, patterns = {0};
  for (EACH(item, options->start))
    if (item->kind == START_SECTION)
      APPEND(all, item->pattern);
  for (EACH(pair, options->rom))
    APPEND(all, pair->left);
  for (EACH(pattern, options->noinit))
    APPEND(all, *pattern);
  for (EACH(pattern, options->keep))
    APPEND(all, *pattern);
  for (EACH(pattern, all))
    if (has_wildcard(*pattern) || find_gcc_section(*pattern))
      APPEND(patterns, *pattern);
  return patterns;
}

/* Null for the small data, whose home is chosen later. */
static const char *home_of(const struct layout *layout, const word_list *patterns,
                           const struct elf_section *input)
{
  const struct gcc_section *gcc = gcc_section_of(input);
  if (!gcc)
    return input->name;
  if (!gcc->is_table) {
    /* With -fdata-sections a variable called R is in .data.R. */
    bool is_ram = is_ram_name(layout->options, input->name);
    if (is_ram && !input->size)
      return input->name;
    for (EACH(pattern, *patterns))
      if (!is_ram && singles_out(*pattern, input->name, gcc))
        return input->name;
  }
  return same_text(gcc->home, SMALL_DATA_HOME) ? NULL : gcc->home;
}

static enum content content_of(const struct elf_section *input)
{
  if (input->type == SHT_NOBITS)
    return CONTENT_BSS;
  return input->flags & SHF_EXECINSTR ? CONTENT_CODE
         : input->flags & SHF_WRITE   ? CONTENT_DATA
                                      : CONTENT_CONST;
}

static void raise_content(struct section *section, enum content content)
{
  section->may_have_bytes = true;
  if (content > section->content)
    section->content = content;
}

static void collect_inputs(struct layout *layout)
{
  word_list patterns = naming_patterns(layout->options);
  for (EACH(object, layout->program->objects))
    for (EACH(input, object->file->sections)) {
      const char *home = input->flags & SHF_ALLOC ? home_of(layout, &patterns, input) : NULL;
      if (!home)
        continue;
      if (strlen(home) >= CCRH_SECTION_NAME_SIZE)
        report_fatal("%s: the section name '%.40s...' is longer than %d characters",
                     object->file->name, home, CCRH_SECTION_NAME_SIZE - 1);
      struct section *section = intern_section(layout, home);
      section->has_inputs = true;
      /* A member that nothing needs has no say in a section that the program fills. */
      if (input->declared && (object->is_linked || !(section->declared || section->size))) {
        section->declared = input->declared;
        describe_section(input, &section->parts);
      }
      section->size += object->is_linked ? input->size : 0;
      /* GCC flags its tables of constructors as writable, but nothing writes to them. */
      if (input->size && (home == input->name || input->type != SHT_NOBITS))
        raise_content(section, same_text(home, ".const") && home != input->name
                                   ? CONTENT_CONST
                                   : content_of(input));
    }
  /* The libraries that only ld reads fill these. */
  raise_content(intern_section(layout, ".text"), CONTENT_CODE);
  raise_content(intern_section(layout, ".const"), CONTENT_CONST);
  raise_content(intern_section(layout, ".data"), CONTENT_DATA);
  raise_content(intern_section(layout, ".bss"), CONTENT_BSS);
}

static void forget_section(struct layout *layout, const struct section *section)
{
  size_t kept = 0;
  for (EACH(other, layout->sections))
    if (*other != section)
      layout->sections.items[kept++] = *other;
  layout->sections.count = kept;
}

static void pair_section(struct layout *layout, struct section *section, const char *ram_name)
{
  const struct section *other = find_section(layout, ram_name);
  if (section->ram_name && same_text(section->ram_name, ram_name))
    return;
  if (section->ram_name) {
    report_error("-rom: %s already has the RAM section %s", section->name, section->ram_name);
  } else if (is_absolute(section) || (other && is_absolute(other))) {
    report_error("-rom: %s has its address from .org, so it cannot be a side of a pair",
                 is_absolute(section) ? section->name : ram_name);
  } else if (section->content == CONTENT_BSS) {
    report_error("-rom: %s has no contents to keep in ROM", section->name);
  } else if (other && (other == section || other->ram_name || other->may_have_bytes)) {
    report_error("-rom: %s cannot be the RAM section of %s, since a section of that name exists",
                 ram_name, section->name);
  } else {
    section->has_ram_inputs = other != NULL;
    if (other)
      forget_section(layout, other);
    add_ram_half(layout, section, ram_name);
  }
}

static void pair_by_wildcard(struct layout *layout, const struct name_pair *pair)
{
  VECTOR(struct section *) candidates = {0};
  for (EACH(section, layout->sections))
    if (wildcard_matches(pair->left, (*section)->name) && !(*section)->ram_name &&
        !is_absolute(*section) && (*section)->content != CONTENT_BSS &&
        !is_startup_table((*section)->name) &&
        ((*section)->may_have_bytes || !wildcard_matches(pair->right, (*section)->name)))
      APPEND(candidates, *section);
  for (EACH(section, candidates))
    pair_section(layout, *section, wildcard_rename(pair->left, (*section)->name, pair->right));
}

static void pair_sections(struct layout *layout)
{
  for (EACH(pair, layout->options->rom))
    if (!has_wildcard(pair->left))
      pair_section(layout, intern_section(layout, pair->left), pair->right);
  /* A listed name that no object defines still gets its RAM section. */
  for (EACH(item, layout->options->start))
    if (item->kind == START_SECTION && !has_wildcard(item->pattern) &&
        !is_ram_name(layout->options, item->pattern))
      intern_section(layout, item->pattern);
  for (EACH(pair, layout->options->rom))
    if (has_wildcard(pair->left))
      pair_by_wildcard(layout, pair);
}

static struct section *make_section(struct layout *layout, const char *name, enum content content)
{
  struct section *section = intern_section(layout, name);
  section->is_made_by_link = !section->size;
  raise_content(section, content);
  return section;
}

static void reserve(struct layout *layout, const char *name, const char *option, uint32_t size)
{
  struct section *section = make_section(layout, name, CONTENT_BSS);
  size = (size + 3) & ~3U;
  if (section->size > size)
    report_error("%s=%" PRIu32 " is less than the %" PRIu64 " bytes that objects put in %s", option,
                 size, section->size, name);
  else
    section->reserved = size - (uint32_t)section->size;
}

static void reserve_stack_and_heap(struct layout *layout)
{
  const struct link_options *options = layout->options;
  const struct section *stack = find_section(layout, STACK_SECTION);
  if (options->has_stack)
    reserve(layout, STACK_SECTION, "--stack", options->stack);
  else if (options->startup && !(stack && stack->size))
    reserve(layout, STACK_SECTION, "--stack", DEFAULT_STACK_SIZE);
  if (options->startup && options->has_stack && !options->stack)
    report_error("--startup needs a stack, so --stack cannot be 0");
  if (options->has_heap)
    reserve(layout, HEAP_SECTION, "--heap", options->heap);
}

/* The C library reaches some data from gp. If gp is otherwise free the data joins .data, which any
   start-up code copies; else it must lie beside the program's own. */
static void choose_small_data_home(struct layout *layout)
{
  bool is_gp_taken = false;
  for (EACH(section, layout->sections))
    is_gp_taken |= is_own_gp_section(*section);
  struct section *home = find_section(layout, is_gp_taken ? SMALL_DATA_HOME : ".data");
  if (is_gp_taken && !(home && home->size)) {
    home = make_section(layout, ".libc.sdata", CONTENT_DATA);
    if (!home->ram_name)
      pair_section(layout, home, ".libc.sdata.R");
  }
  layout->small_data_home = home;
}

static bool any_half_matches(const word_list *patterns, const struct section *section)
{
  return any_wildcard_matches(patterns, section->name) ||
         (section->ram_name && any_wildcard_matches(patterns, section->ram_name));
}

static bool has_user_name(const struct section *section, const char *name)
{
  return section->parts.attribute && ccrh_span_is(section->parts.user, name);
}

/* --gc-sections follows relocations, and would drop what is reached without one: vectors that the
   hardware reads, and tables that code walks from the start symbol to the end symbol. */
static bool is_used_without_relocation(const struct layout *layout, const struct section *section)
{
  static const char *const vector_names[] = {"*reset*", "*inttbl*", "*inttab*", "*vect*"};
  if (section->declared)
    return true;
  if (!section->parts.attribute)
    return !find_gcc_section(section->name) || has_referenced_symbol(layout, "SE", section->name);
  if (!section->parts.user.length)
    return false;
  if (is_startup_table(section->name) || has_user_name(section, ".stack") ||
      has_user_name(section, ".heap"))
    return true;
  const char *name = lower_case(section->name);
  for (size_t i = 0; i < CCRH_COUNT(vector_names); i++)
    if (wildcard_matches(vector_names[i], name))
      return true;
  /* Hand-written start-up tables mention __s.NAME of every section of variables, so for those only
     the C spelling, __S_NAME, shows a real use. */
  bool is_in_tables = section->ram_name || section->parts.attribute->kind == CCRH_DATA;
  return has_referenced_symbol(layout, is_in_tables ? "SE" : "SEse", section->name) ||
         has_referenced_symbol(layout, "SE", output_name(section));
}

static void warn_of_unused_patterns(const struct layout *layout, const char *option,
                                    const word_list *patterns)
{
  for (EACH(pattern, *patterns)) {
    bool is_used = false;
    for (EACH(section, layout->sections))
      is_used |= any_half_matches(&(word_list){pattern, 1}, *section);
    if (!is_used)
      report_warning("%s=%s matches no section", option, *pattern);
  }
}

static void mark_sections(struct layout *layout)
{
  const struct link_options *options = layout->options;
  for (EACH(item, layout->sections)) {
    struct section *section = *item;
    section->is_kept =
        any_half_matches(&options->keep, section) || is_used_without_relocation(layout, section);
    section->is_noinit = any_half_matches(&options->noinit, section) ||
                         has_user_name(section, ".stack") || has_user_name(section, ".heap") ||
                         same_text(section->name, ".noinit") ||
                         starts_with(section->name, ".noinit.");
  }
  warn_of_unused_patterns(layout, "--noinit", &options->noinit);
  warn_of_unused_patterns(layout, "--keep", &options->keep);
}

static void make_tables(struct layout *layout)
{
  bool has_core[CCRH_LAST_CORE + 1] = {[CCRH_NO_CORE] = true};
  for (EACH(section, layout->sections))
    has_core[owning_core(*section)] |= (*section)->may_have_bytes;
  for (unsigned core = 0; core <= CCRH_LAST_CORE; core++) {
    const char *copy = table_name(COPY_TABLE, core), *clear = table_name(CLEAR_TABLE, core);
    if (has_core[core] || has_referenced_symbol(layout, "sS", copy)) {
      make_section(layout, copy, CONTENT_CONST);
      make_section(layout, clear, CONTENT_CONST);
    }
  }
}

void collect_sections(struct layout *layout)
{
  collect_inputs(layout);
  if (layout->sections.count + layout->options->start.count + layout->options->rom.count >
      MOST_SECTIONS)
    report_fatal("the objects, -start and -rom name more than %d sections", MOST_SECTIONS);
  reserve_stack_and_heap(layout);
  pair_sections(layout);
  choose_small_data_home(layout);
  if (layout->options->startup)
    make_tables(layout);
  mark_sections(layout);
}
