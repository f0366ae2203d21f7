/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/checks/vendor_checks.h"

#include "base/report.h"
#include "object/vendor_facts.h"

/* Two settings that rlink does not link together. The common register mode is neither. */
static const struct clash {
  uint32_t flags[2];
  const char *words[2];
} clashes[] = {
    {{EF_22_REGISTERS, EF_32_REGISTERS}, {"-Xreg_mode=22", "-Xreg_mode=32"}},
    {{EF_R2_RESERVED, EF_R2_FREE}, {"-Xreserve_r2", "r2 in use"}},
};

static void check_clash(const elf_file_list *files, const struct clash *clash)
{
  const char *first[2] = {NULL, NULL};
  for (EACH(file, *files))
    for (int side = 0; side < 2; side++)
      if (!first[side] &&
          ((*file)->flags & (clash->flags[0] | clash->flags[1])) == clash->flags[side])
        first[side] = (*file)->name;
  if (first[0] && first[1])
    report_error("%s was compiled with %s, but %s with %s; these do not link together", first[0],
                 clash->words[0], first[1], clash->words[1]);
}

static bool returns_from_interrupt(const struct elf_file *file)
{
  enum { EIRET = 0x014807e0, FERET = 0x014a07e0 };
  for (EACH(section, file->sections)) {
    if (section->type != SHT_PROGBITS || !(section->flags & SHF_EXECINSTR))
      continue;
    for (size_t at = 0; at + 4 <= section->size; at += 2)
      if (little_endian_word(section->bytes + at) == EIRET ||
          little_endian_word(section->bytes + at) == FERET)
        return true;
  }
  return false;
}

/* Ordinary calls are safe in both directions, since each side saves what the other expects. */
static void warn_of_handlers(const struct elf_file *file)
{
  bool has_fewer = (file->flags & (EF_22_REGISTERS | EF_32_REGISTERS)) != EF_32_REGISTERS;
  if ((has_fewer || (file->flags & EF_R2_RESERVED)) && returns_from_interrupt(file))
    report_warning("%s has an interrupt handler that does not save %s, which GCC's code and the C "
                   "library use; it must call neither",
                   file->name, has_fewer ? "r15 to r19" : "r2");
}

/* Each object may be for a lesser core than the program's, so this is no error. */
static void warn_of_fpu(const struct elf_file *file, const char *const first_for[CCRH_CPUS])
{
  for (enum ccrh_cpu_id cpu = CCRH_G3M; cpu < CCRH_CPUS; cpu++) {
    enum ccrh_fpu fpu = ccrh_cpus[cpu].fpu;
    uint32_t lacking = (fpu == CCRH_DOUBLE_FPU ? 0 : EF_USES_DOUBLE_FPU) |
                       (fpu == CCRH_NO_FPU ? EF_USES_SINGLE_FPU : 0);
    if (first_for[cpu] && (file->flags & lacking))
      report_warning("%s has FPU instructions that the %s lacks, for which %s was compiled",
                     file->name, ccrh_cpus[cpu].name, first_for[cpu]);
  }
}

static void record_cores(const struct elf_file *file, const char *first_for[CCRH_CPUS])
{
  struct ccrh_note options;
  for (EACH(section, file->sections))
    for (EACH(note, section->notes))
      if (note->type == CCRH_NOTE_TYPE && ccrh_parse_note(note->descriptor, &options) &&
          !first_for[options.cpu])
        first_for[options.cpu] = file->name;
}

void check_vendor_objects(const struct program *program)
{
  elf_file_list files = {0};
  for (EACH(object, program->objects))
    if (object->is_linked && object->file->vendor)
      APPEND(files, (struct elf_file *)object->file);
  if (!files.count)
    return;
  const char *first_for[CCRH_CPUS] = {0};
  for (EACH(object, program->objects))
    if (object->is_linked)
      record_cores(object->file, first_for);
  for (EACH(file, files)) {
    if ((*file)->vendor->refusal)
      report_error("%s cannot be linked: %s", (*file)->name, (*file)->vendor->refusal);
    warn_of_handlers(*file);
    warn_of_fpu(*file, first_for);
  }
  for (size_t i = 0; i < CCRH_COUNT(clashes); i++)
    check_clash(&files, &clashes[i]);
}
