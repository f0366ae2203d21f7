/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/vendor_copies.h"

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
static const char *prefix;
#define SUFFIX ".converted"

static const char *write_copy(const char *original, struct ccrh_span contents)
{
  if (!prefix)
    prefix = temporary_file("vendor-");
  const char *path = temporary_path(format_text("%s%zu" SUFFIX, prefix, originals.count));
  APPEND(originals, original);
  write_whole_file(path, contents);
  return path;
}

static void copy_library(const struct program *program, struct input_file *library)
{
  /* The program lists the members of a library together, and in their order. */
  const struct object *object = program->objects.items;
  while (object->file != library->vendor_objects.items[0])
    object++;
  elf_file_list by_need[2] = {{0}};
  for (EACH(member, library->vendor_objects)) {
    APPEND(by_need[object->is_linked], *member);
    object++;
  }
  library->copy = write_copy(library->path, archive_bytes(&by_need[false]));
  library->needed_copy = write_copy(library->path, archive_bytes(&by_need[true]));
}

void write_vendor_copies(struct program *program)
{
  for (EACH(file, program->files))
    if (file->is_empty)
      file->copy = write_copy(file->path, archive_bytes(&file->vendor_objects));
    else if (file->is_archive && file->vendor_objects.count)
      copy_library(program, file);
    else if (file->vendor_objects.count)
      file->copy = write_copy(file->path, object_bytes(file->vendor_objects.items[0]));
}

void put_with_users_names(const char *text, FILE *out)
{
  for (const char *found; prefix && (found = strstr(text, prefix));) {
    char *end;
    size_t number = strtoul(found + strlen(prefix), &end, 10);
    bool is_copy = number < originals.count && strncmp(end, SUFFIX, strlen(SUFFIX)) == 0;
    fwrite(text, 1, (size_t)((is_copy ? found : end) - text), out);
    fputs(is_copy ? originals.items[number] : "", out);
    text = is_copy ? end + strlen(SUFFIX) : end;
  }
  fputs(text, out);
}

void restore_users_names(const char *path)
{
  struct stat status;
  struct ccrh_span contents;
  if (!prefix || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return;
  if (!read_whole_file(path, (size_t)status.st_size, &contents))
    report_fatal("cannot read %s: %s", path, strerror(errno));
  FILE *out = create_file(path);
  put_with_users_names(contents.start, out);
  close_file(out, path);
}
