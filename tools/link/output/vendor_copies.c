/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/vendor_copies.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/files.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "object/elf_writer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A copy's path is the prefix, its place in this list, and the suffix. */
static word_list originals;
#define PREFIX "copy-"
#define SUFFIX ".converted"

/* With its final slash. */
static const char *temporary_folder(void)
{
  static const char *folder;
  if (!folder) {
    const char *path = temporary_file(PREFIX);
    folder = copy_span((struct ccrh_span){path, strlen(path) - strlen(PREFIX)});
  }
  return folder;
}

static const char *write_copy(const char *original, struct ccrh_span contents)
{
  const char *path = temporary_file(format_text(PREFIX "%zu" SUFFIX, originals.count));
  APPEND(originals, original);
  write_whole_file(path, contents);
  return path;
}

const char *copy_whole_library(const struct input_file *library)
{
  return write_copy(library->path, archive_bytes(&library->objects));
}

void write_vendor_copies(struct program *program)
{
  /* The program lists the members last, in the order of the files. */
  const struct object *member = program->objects.items;
  for (EACH(object, program->objects))
    member += !object->file->is_member;
  for (EACH(file, program->files))
    if (file->is_archive) {
      elf_file_list linked = {0};
      for (size_t i = 0; i < file->objects.count; i++, member++)
        if (member->is_linked)
          APPEND(linked, file->objects.items[i]);
      file->copy = write_copy(file->path, archive_bytes(&linked));
    } else if (!file->copy && file->objects.items[0]->vendor) {
      file->copy = write_copy(file->path, object_bytes(file->objects.items[0]));
    } else if (!file->copy && file->contents.start) {
      file->copy = write_copy(file->path, file->contents);
    }
}

void put_with_users_names(const char *text, FILE *out)
{
  for (const char *found; (found = strstr(text, temporary_folder()));) {
    fwrite(text, 1, (size_t)(found - text), out);
    text = found + strlen(temporary_folder());
    if (!starts_with(text, PREFIX))
      continue;
    char *end;
    size_t number = strtoul(text + strlen(PREFIX), &end, 10);
    if (number < originals.count && starts_with(end, SUFFIX)) {
      fputs(originals.items[number], out);
      text = end + strlen(SUFFIX);
    }
  }
  fputs(text, out);
}

void restore_users_names(const char *path, const char *output)
{
  struct stat status;
  struct ccrh_span contents;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return;
  if (!read_whole_file(path, (size_t)status.st_size, &contents))
    report_fatal("cannot read %s: %s", path, strerror(errno));
  FILE *out = create_file(path);
  for (struct ccrh_span rest = contents; rest.length;) {
    const char *line = copy_span(ccrh_span_cut(&rest, '\n'));
    /* The line is OUTPUT(PATH FORMAT). */
    if (starts_with(line, "OUTPUT(") && strrchr(line, ' '))
      fprintf(out, "OUTPUT(%s%s", output, strrchr(line, ' '));
    else
      put_with_users_names(line, out);
    putc('\n', out);
  }
  close_file(out, path);
}
