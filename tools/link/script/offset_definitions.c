/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each offset symbol becomes one assignment, which checks the offset before it gives it:

       PROVIDE(_x.0.gp16.ccrh_offset =
         !ASSERT(the distance fits the instruction, "error: ...") ? 0 :
         (ABSOLUTE(_x) - ABSOLUTE(__gp_data)) & mask);

   The assertions stand inside the PROVIDE so that ld evaluates them only for code that it links. */
#include "link/script/offset_definitions.h"

#include "link/layout/bases.h"
#include "link/layout/offset_references.h"
#include "link/script/quoting.h"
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
  struct offset_reference reference;
  const char *address, *distance;
  const char *base; /* null for r0 */
};

static const char *subject(const struct access *access)
{
  const struct elf_symbol *definition = definition_of(&access->reference);
  const char *name = source_name(access->reference.variable_name);
  return definition && definition->section
             ? format_text("'%s' in %s", name, definition->section->name)
             : format_text("'%s'", name);
}

/* Writes an assertion of CONDITION. With SPARES_DROPPED, a variable that --gc-sections dropped
   passes too. ld leaves such a one defined, with its offset in the input section as its value. */
static void require(FILE *out, const struct access *access, bool spares_dropped,
                    const char *condition, const char *message)
{
  const struct elf_symbol *definition = definition_of(&access->reference);
  const char *excuse = "";
  if (spares_dropped && definition && definition->section)
    excuse = format_text("%s == 0x%" PRIx64 " || ", access->address,
                         definition->is_common ? 0 : definition->value);
  fprintf(out, "\n  !ASSERT(%s%s,\n    %s) ? 0 :", excuse, condition, script_string(message));
}

static bool require_same_base(FILE *out, const struct access *access, bool may_drop)
{
  const struct elf_symbol *definition = definition_of(&access->reference);
  enum ccrh_base base;
  if (!definition || !definition->section || !find_base(definition->section, &base) ||
      base == access->reference.offset.base)
    return true;
  require(out, access, may_drop, "0",
          format_text("error: %s", wrong_base_message(&access->reference, subject(access), base)));
  return false;
}

static void require_fit(FILE *out, const struct access *access, bool may_drop)
{
  const struct ccrh_form *form = &ccrh_forms[access->reference.offset.form];
  const char *base = access->base ? access->base : "address 0";
  /* From r0 a dropped variable's small value is in reach anyway, and could be a true address. */
  bool spares_dropped = may_drop && access->base;
  if (access->reference.offset.form != CCRH_FORM_32)
    require(out, access, spares_dropped,
            format_text("((%s + 0x%x) & 0xffffffff) <= 0x%x", access->distance, -form->lowest,
                        form->highest - form->lowest + form->multiple - 1),
            format_text("error: %s is out of reach: %s needs it within %d to %d bytes of %s",
                        subject(access), user_of(&access->reference), form->lowest, form->highest,
                        base));
  if (form->multiple > 1)
    require(out, access, spares_dropped,
            format_text("((%s) & %u) == 0", access->distance, form->multiple - 1),
            format_text("error: %s is misaligned: %s needs it at a multiple of %u bytes from %s",
                        subject(access), user_of(&access->reference), form->multiple, base));
}

/* The value is not sign-extended, since ld computes hi() wrongly from that. */
static void write_offset(FILE *out, struct access *access, struct offset_context context)
{
  const char *variable = script_name(access->reference.variable_name);
  fprintf(out, "PROVIDE(%s =", script_name(access->reference.symbol->name));
  access->address = format_text("ABSOLUTE(%s)", variable);
  /* Code that is kept has a relocation to the variable itself, for which ld will complain. */
  if (context.ends_script && !definition_of(&access->reference)) {
    if (!access->reference.variable || access->reference.variable->has_strong_reference)
      fprintf(out, " !DEFINED(%s) ? 0 :", variable);
    else
      access->address = format_text("(DEFINED(%s) ? %s : 0)", variable, access->address);
  }
  access->distance =
      format_text("%s%s%s", access->address,
                  access->reference.offset.addend
                      ? format_text(" + 0x%x", (uint32_t)access->reference.offset.addend)
                      : "",
                  access->base ? format_text(" - ABSOLUTE(%s)", access->base) : "");
  if (require_same_base(out, access, context.may_drop))
    require_fit(out, access, context.may_drop);
  unsigned shift = ccrh_forms[access->reference.offset.form].shift;
  /* Masked to the field, so that a refused offset does not also overflow its relocation. */
  if (access->reference.offset.form <= CCRH_FORM_SLD_W)
    fprintf(out, "\n  ((%s) & 0x%x) >> %u);\n", access->distance,
            ccrh_forms[access->reference.offset.form].highest, shift);
  else
    fprintf(out, "\n  (%s) & 0x%x);\n", access->distance,
            ~(ccrh_forms[access->reference.offset.form].multiple - 1));
}

void write_offsets(FILE *out, const struct program *program, struct offset_context context)
{
  bool is_used[CCRH_BASES] = {false};
  fputs("\n/* The offsets of short-addressed variables. */\n", out);
  for (EACH(global, program->symbols)) {
    struct access access = {0};
    if (!read_offset_reference(program, global, &access.reference))
      continue;
    access.base = base_symbol(program, context, access.reference.offset.base);
    is_used[access.reference.offset.base] = true;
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
