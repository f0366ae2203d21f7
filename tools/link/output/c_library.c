/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/c_library.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/installation.h"
#include "object/vendor_facts.h"

#include <unistd.h>

/* What the objects ask of the library. */
struct needs {
  unsigned conditions;
  enum ccrh_fpu allowed; /* the least FPU that an object's options name */
  enum ccrh_fpu proven;  /* the greatest that an object's code relies on */
};

static enum ccrh_fpu fpu_relied_on(const struct elf_file *file)
{
  if (!file->vendor)
    return is_assembled_for_fpu(file) ? CCRH_DOUBLE_FPU : CCRH_NO_FPU;
  return file->flags & EF_USES_DOUBLE_FPU   ? CCRH_DOUBLE_FPU
         : file->flags & EF_USES_SINGLE_FPU ? CCRH_SINGLE_FPU
                                            : CCRH_NO_FPU;
}

static void add_needs(struct needs *needs, const struct elf_file *file, struct ccrh_note note)
{
  unsigned conditions = note.conditions & ~note.unsaid;
  needs->conditions |= conditions;
  if (ccrh_cpus[note.cpu].fpu > needs->allowed)
    needs->allowed = ccrh_cpus[note.cpu].fpu;
  /* Assembly has no convention on record, and its FPU is merely the assembler's default. */
  if (!(conditions & CCRH_OWN_ABI))
    return;
  enum ccrh_fpu fpu = fpu_relied_on(file);
  if (fpu < needs->proven)
    needs->proven = fpu;
  if (fpu == CCRH_NO_FPU && !file->vendor)
    needs->allowed = CCRH_NO_FPU;
}

static struct needs needs_of(const struct program *program)
{
  struct needs needs = {.allowed = CCRH_DOUBLE_FPU, .proven = CCRH_NO_FPU};
  struct ccrh_note options;
  for (EACH(object, program->objects))
    for (EACH(section, object->file->sections))
      for (EACH(note, section->notes))
        if (object->is_linked && note->type == CCRH_NOTE_TYPE &&
            ccrh_parse_note(note->descriptor, &options))
          add_needs(&needs, object->file, options);
  return needs;
}

/* Software floating point is right on every core, so it is the choice in any doubt. */
static const char *variant_for(struct needs needs)
{
  bool is_short = needs.conditions & CCRH_SHORT_DOUBLE;
  enum ccrh_fpu enough = is_short ? CCRH_SINGLE_FPU : CCRH_DOUBLE_FPU;
  bool uses_fpu = needs.allowed <= enough && needs.proven <= enough;
  return format_text("rh%c%c", uses_fpu ? 'f' : 's', is_short ? '4' : '8');
}

void add_float_flag(struct toolchain *toolchain, const struct program *program)
{
  for (EACH(word, toolchain->compiler))
    if (same_text(*word, "-mhard-float") || same_text(*word, "-msoft-float"))
      return;
  struct needs needs = needs_of(program);
  bool has_full_fpu = needs.allowed == CCRH_DOUBLE_FPU && needs.proven == CCRH_DOUBLE_FPU;
  APPEND(toolchain->compiler, has_full_fpu ? "-mhard-float" : "-msoft-float");
}

static bool wants_c_library(const struct layout *layout)
{
  for (EACH(name, layout->program->system_libraries))
    if (same_text(*name, "c") || same_text(*name, "m"))
      return true;
  return !layout->options->no_default_libraries;
}

/* The library, or the runtime, has a second function of this name for ld to put in its place. */
static void wrap_unless_defined(word_list *command, const struct layout *layout, const char *name)
{
  if (!is_defined(layout->program, format_text("_%s", name)))
    APPEND(*command, format_text("-Wl,--wrap=%s", name));
}

static void use_variant(word_list *command, const struct layout *layout, const char *variant)
{
  const char *folder = format_text("%s/../libraries/%s", runtime_folder(), variant);
  if (access(format_text("%s/libc.a", folder), R_OK) != 0)
    report_fatal(
        "objects made with 'abi=ccrh' need the C library %s/libc.a; build it with 'make "
        "libraries TARGET_CC=%s' before 'make install', or add -nostdlib and name your own",
        folder, layout->options->toolchain.compiler.items[0]);
  ADD_WORDS(command, "-L", folder);
  if (layout->options->has_heap && is_defined(layout->program, "__REL_sysheap"))
    report_fatal("--heap and the program's _REL_sysheap each give malloc a heap; remove one");
  if (find_section(layout, HEAP_SECTION) && !is_defined(layout->program, "__REL_sysheap"))
    wrap_unless_defined(command, layout, "_ccrh_heap");
  if (layout->options->startup) {
    wrap_unless_defined(command, layout, "_ccrh_putc");
    wrap_unless_defined(command, layout, "_ccrh_getc");
  }
}

void choose_c_library(word_list *command, const struct layout *layout)
{
  struct needs needs = needs_of(layout->program);
  /* newlib's sbrk knows no end of the heap. */
  wrap_unless_defined(command, layout, "_sbrk");
  if (!(needs.conditions & CCRH_OWN_ABI))
    return;
  if (wants_c_library(layout))
    use_variant(command, layout, variant_for(needs));
  else
    APPEND(*command, "-Wl,--defsym=" CCRH_LIBRARY_MARKER "=0");
}
