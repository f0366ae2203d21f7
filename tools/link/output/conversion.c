/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/conversion.h"

#include "base/report.h"
#include "host/console.h"
#include "host/files.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "link/image/file_contents.h"
#include "link/image/linked_image.h"
#include "link/image/record_writer.h"
#include "link/image/selection.h"
#include "link/output/staging.h"

static void write_flat_file(const struct run *run, const char *path, struct file_contents contents,
                            uint32_t entry)
{
  const struct record_options *records = &run->image.records;
  struct memory_image image = {.pieces = records->alignment ? join_pieces(&contents.pieces)
                                                            : contents.pieces,
                               .entry = entry};
  for (EACH(piece, image.pieces)) {
    piece->start += contents.shift;
    piece->end += contents.shift;
  }
  FILE *out = create_file(stage_output(path));
  if (run->form == FORM_STYPE)
    write_srecords(out, path, &image, records);
  else if (run->form == FORM_HEXADECIMAL)
    write_hex_records(out, &image, records);
  else
    for (EACH(piece, image.pieces))
      fwrite(piece->bytes, 1, piece->end - piece->start, out);
  close_file(out, path);
}

void write_flat_files(const struct run *run, struct memory_image *image, crc_list *crcs)
{
  crc_list own_crcs = reserve_crcs(image, &run->image);
  stop_after_errors();
  struct file_contents *contents = allocate(run->outputs.count * sizeof *contents);
  piece_list written = {0};
  for (size_t i = 0; i < run->outputs.count; i++) {
    contents[i] = gather_contents(image, run, &run->outputs.items[i]);
    for (EACH(piece, contents[i].pieces))
      APPEND(written, *piece);
  }
  stop_after_errors();
  compute_crcs(image, &written, &run->image, &own_crcs);
  for (EACH(crc, own_crcs))
    APPEND(*crcs, *crc);
  for (size_t i = 0; i < run->outputs.count; i++)
    write_flat_file(run, run->outputs.items[i].path, contents[i], image->entry);
  stop_after_errors();
}

static bool is_in_ranges(const struct elf_section *section, const span_list *ranges,
                         const char *path)
{
  uint64_t start = section->load_address, end = start + section->size;
  for (EACH(range, *ranges))
    if (start < range->end && end > range->start)
      return (start >= range->start && end <= range->end) ||
             report_error("the range of %s cuts through %s, but an ELF file holds whole sections",
                          path, section->name);
  return false;
}

static bool is_chosen(const struct elf_file *elf, const struct elf_section *section,
                      const struct output_file *file, const struct selection *selection)
{
  for (EACH(part, file->parts))
    if (part->section && section_has_name(elf, section, part->section))
      return true;
  return !file->parts.count || is_in_ranges(section, &selection->ranges, file->path);
}

/* objcopy takes a pattern. */
static const char *literal_pattern(const char *name)
{
  char *pattern = allocate(2 * ccrh_span_of(name).length + 1), *end = pattern;
  for (; *name; name++) {
    *end++ = '\\';
    *end++ = *name;
  }
  return pattern;
}

void write_elf_part(const struct link_options *options, const struct output_file *file,
                    const struct memory_image *image, const char *source)
{
  const struct elf_file *elf = image->linked_files.items[0];
  struct selection selection = select_parts(image, "-output", &file->parts);
  word_list command = binutil_command(&options->toolchain, "objcopy");
  for (EACH(section, elf->sections))
    if (takes_memory(section) && !is_chosen(elf, section, file, &selection))
      ADD_WORDS(&command, "-R", literal_pattern(section->name));
  stop_after_errors();
  ADD_WORDS(&command, as_operand(source), as_operand(stage_output(file->path)));
  /* objcopy warns of each segment that it empties, so its words count only when it fails. */
  const char *log = temporary_file("objcopy.log");
  if (run_command(&options->toolchain, command, log))
    return;
  struct ccrh_span messages;
  if (read_whole_file(log, SIZE_MAX, &messages))
    fputs(messages.start, stderr);
  report_fatal("%s could not write %s", command.items[0], file->path);
}
