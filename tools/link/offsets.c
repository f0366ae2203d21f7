/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/offsets.h"

#include "base/report.h"
#include "ccrh/offset_symbol.h"
#include "link/bases.h"
#include "link/script_text.h"
#include "object/gcc_sections.h"

#include <inttypes.h>

/* In another build's script the register is loaded from whichever name its objects use. */
static const char *base_symbol(const struct program *program, struct offset_context context,
                               enum ccrh_base base)
{
  const struct base_names *names = &base_symbols[base];
  return context.ends_script || !names->gnu || find_symbol(program, names->rlink) ? names->rlink
                                                                                  : names->gnu;
}

/* False when the section's name does not tell. */
static bool find_base(const struct elf_section *section, enum ccrh_base *base)
{
  const struct gcc_section *gcc = find_gcc_section(section->name);
  struct ccrh_section parts;
  if (!ccrh_parse_section(gcc ? gcc->home : section->name, &parts))
    return false;
  *base = parts.attribute->base;
  return true;
}

/* One reference, as expressions of the script. */
struct access {
  struct ccrh_offset offset;
  const struct symbol *symbol, *variable; /* VARIABLE is null when no input mentions it */
  const char *variable_name, *address, *distance;
  const char *base;
};

static const struct elf_symbol *definition_of(const struct access *access)
{
  return access->variable ? access->variable->definition : NULL;
}

static const char *subject(const struct access *access)
{
  const struct elf_symbol *definition = definition_of(access);
  const char *name = source_name(access->variable_name);
  return definition && definition->section
             ? format_text("'%s' in %s", name, definition->section->name)
             : format_text("'%s'", name);
}

/* File names are free to hold what a script cannot. */
static const char *user_of(const struct access *access)
{
  char *name = copy_text(access->symbol->user->file->name);
  for (char *letter = name; *letter; letter++)
    if (*letter == '"' || *letter == '\\' || (unsigned char)*letter < ' ' || *letter == '\x7f')
      *letter = '?';
  return name;
}

/* ld leaves a dropped variable defined, with its offset in the input section as its value. */
static void require(FILE *out, const struct access *access, bool spares_dropped,
                    const char *condition, const char *message)
{
  const struct elf_symbol *definition = definition_of(access);
  const char *excuse = "";
  if (spares_dropped && definition && definition->section)
    excuse = format_text("%s == 0x%" PRIx64 " || ", access->address,
                         definition->is_common ? 0 : definition->value);
  fprintf(out, "\n  !ASSERT(%s%s,\n    %s) ? 0 :", excuse, condition, script_string(message));
}

static const char *wrong_base_message(const struct access *access, const char *what,
                                      enum ccrh_base base)
{
  return format_text(
      "%s counts from %s, but %s addresses it from %s; put its declaration under the "
      "same #pragma section and options as its definition",
      what, ccrh_base_names[base], user_of(access), ccrh_base_names[access->offset.base]);
}

static bool require_same_base(FILE *out, const struct access *access, bool may_drop)
{
  const struct elf_symbol *definition = definition_of(access);
  enum ccrh_base base;
  if (!definition || !definition->section || !find_base(definition->section, &base) ||
      base == access->offset.base)
    return true;
  require(out, access, may_drop, "0",
          format_text("error: %s", wrong_base_message(access, subject(access), base)));
  return false;
}

static void require_fit(FILE *out, const struct access *access, bool may_drop)
{
  const struct ccrh_form *form = &ccrh_forms[access->offset.form];
  const char *base = access->base ? access->base : "address 0";
  /* Such a small value is in reach of r0 anyway, where it could also be a true address. */
  bool spares_dropped = may_drop && access->base;
  if (access->offset.form != CCRH_FORM_32)
    require(out, access, spares_dropped,
            format_text("((%s + 0x%x) & 0xffffffff) <= 0x%x", access->distance, -form->lowest,
                        form->highest - form->lowest + form->multiple - 1),
            format_text("error: %s is out of reach: %s needs it within %d to %d bytes of %s",
                        subject(access), user_of(access), form->lowest, form->highest, base));
  if (form->multiple > 1)
    require(out, access, spares_dropped,
            format_text("((%s) & %u) == 0", access->distance, form->multiple - 1),
            format_text("error: %s is misaligned: %s needs it at a multiple of %u bytes from %s",
                        subject(access), user_of(access), form->multiple, base));
}

/* PROVIDE evaluates nothing, the assertions included, for a member that ld leaves out. The value is
   not sign-extended, since ld computes hi() wrongly from that. */
static void write_offset(FILE *out, struct access *access, struct offset_context context)
{
  const char *variable = script_name(access->variable_name);
  fprintf(out, "PROVIDE(%s =", script_name(access->symbol->name));
  access->address = format_text("ABSOLUTE(%s)", variable);
  /* Code that is kept has a relocation to the variable itself, for which ld will complain. */
  if (context.ends_script && !definition_of(access)) {
    if (!access->variable || access->variable->has_strong_reference)
      fprintf(out, " !DEFINED(%s) ? 0 :", variable);
    else
      access->address = format_text("(DEFINED(%s) ? %s : 0)", variable, access->address);
  }
  access->distance = format_text(
      "%s%s%s", access->address,
      access->offset.addend ? format_text(" + 0x%x", (uint32_t)access->offset.addend) : "",
      access->base ? format_text(" - ABSOLUTE(%s)", access->base) : "");
  if (require_same_base(out, access, context.may_drop))
    require_fit(out, access, context.may_drop);
  unsigned shift = ccrh_forms[access->offset.form].shift;
  /* Masked to the field, so that a refused offset does not also overflow its relocation. */
  if (access->offset.form <= CCRH_FORM_SLD_W)
    fprintf(out, "\n  ((%s) & 0x%x) >> %u);\n", access->distance,
            ccrh_forms[access->offset.form].highest, shift);
  else
    fprintf(out, "\n  (%s) & 0x%x);\n", access->distance,
            ~(ccrh_forms[access->offset.form].multiple - 1));
}

/* False when SYMBOL is no offset that the link has to define. */
static bool read_access(const struct program *program, const struct symbol *symbol,
                        struct access *access)
{
  *access = (struct access){.symbol = symbol};
  if (symbol->definition || !symbol->user || !ccrh_parse_offset(symbol->name, &access->offset))
    return false;
  access->variable_name = copy_span(access->offset.symbol);
  access->variable = find_symbol(program, access->variable_name);
  return true;
}

void write_offsets(FILE *out, const struct program *program, struct offset_context context)
{
  bool is_used[CCRH_BASES] = {false};
  fputs("\n/* The offsets of short-addressed variables. */\n", out);
  for (EACH(global, program->symbols)) {
    struct access access;
    if (!read_access(program, global, &access))
      continue;
    access.base = base_symbol(program, context, access.offset.base);
    is_used[access.offset.base] = true;
    write_offset(out, &access, context);
  }
  for (enum ccrh_base base = 0; base < CCRH_BASES && !context.ends_script; base++) {
    const struct base_names *names = &base_symbols[base];
    if (is_used[base] && names->gnu && find_symbol(program, names->rlink) &&
        find_symbol(program, names->gnu))
      fprintf(out, "ASSERT(ABSOLUTE(%s) == ABSOLUTE(%s), \"%s and %s differ\")\n", names->rlink,
              names->gnu, names->rlink, names->gnu);
  }
}

void check_library_bases(const struct program *program, const struct elf_file *image)
{
  struct table in_image = {0};
  for (EACH(global, program->symbols)) {
    struct access access;
    if (!read_access(program, global, &access) || definition_of(&access) ||
        !global->user->is_linked)
      continue;
    if (!in_image.count)
      for (EACH(symbol, image->symbols))
        if (symbol->binding != STB_LOCAL)
          table_put(&in_image, symbol->name, symbol);
    const struct elf_symbol *target = table_get(&in_image, access.variable_name);
    const struct elf_symbol *start = table_get(&in_image, SMALL_DATA_START);
    const struct elf_symbol *end = table_get(&in_image, SMALL_DATA_END);
    /* The script's own symbols have no type, and belong to no base. */
    if (!target || !start || !end || target->type == STT_NOTYPE)
      continue;
    enum ccrh_base base =
        target->value - start->value < end->value - start->value ? CCRH_BASE_GP : CCRH_BASE_R0;
    if (base != access.offset.base)
      report_error(
          "%s", wrong_base_message(
                    &access, format_text("the library's '%s'", source_name(target->name)), base));
  }
}
