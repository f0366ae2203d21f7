/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ld honours a KEEP even where an earlier pattern has placed the section. So these stand last, in
   an output section that stays empty, and change no order. A pattern that matches too much only
   keeps more. */
#include "link/script/spared_inputs.h"

#include "link/layout/optimization.h"
#include "host/files.h"
#include "link/script/quoting.h"

#include <ctype.h>
#include <string.h>

static const char *file_pattern(const struct elf_file *file)
{
  char *pattern = copy_text(last_part(file->member ? file->member : file->name));
  for (char *letter = pattern; *letter; letter++)
    if (!isalnum((unsigned char)*letter) && !strchr("._", *letter))
      *letter = '?';
  return pattern;
}

static void keep(FILE *out, const char *file, const char *section)
{
  fprintf(out, "    KEEP(INPUT_SECTION_FLAGS(SHF_ALLOC) %s(%s))\n", file, section);
}

void write_spared_inputs(FILE *out, const struct layout *layout)
{
  if (!drops_sections(layout))
    return;
  for (EACH(name, layout->options->requests.spared_symbols))
    if (is_defined(layout->program, *name))
      fprintf(out, "EXTERN(%s)\n", script_name(*name));
  if (!layout->spared_inputs.count && !layout->drops_unused)
    return;
  if (layout->options->startup)
    fputs("EXTERN(_start)\n", out);
  fputs("\n/* What -optimize spares. */\nSECTIONS\n{\n  .ccrh.spared :\n  {\n", out);
  /* An input that ld reads from a copy has lost its name. */
  keep(out, ":*.converted", "*");
  for (EACH(spared, layout->spared_inputs)) {
    const char *name = file_pattern(spared->file);
    const char *section = spared->section ? exact_pattern(spared->section) : "*";
    keep(out, format_text("*/%s", name), section);
    /* ld would open a file whose name has no wildcard. */
    keep(out, *name == '?' ? name : format_text("[%c]%s", *name, name + 1), section);
  }
  fputs("  }\n}\n", out);
}
