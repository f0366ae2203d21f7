/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/image_inputs.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/files.h"
#include "link/image/linked_image.h"
#include "link/image/record_reader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Empty if PATH is no ordinary file that can be read. */
static struct ccrh_span start_of_file(const char *path)
{
  enum { ENOUGH_TO_TELL = 256 };
  char *bytes = allocate(ENOUGH_TO_TELL + 1);
  struct stat status;
  FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
  if (!file)
    return (struct ccrh_span){bytes, 0};
  size_t length = fread(bytes, 1, ENOUGH_TO_TELL, file);
  fclose(file);
  return (struct ccrh_span){bytes, length};
}

static bool is_linked_image(const char *path)
{
  const char *start = start_of_file(path).start;
  return starts_with(start, ELFMAG) && start[offsetof(Elf32_Ehdr, e_type)] == ET_EXEC;
}

bool is_record_file(const char *path)
{
  return looks_like_records(start_of_file(path));
}

bool is_conversion(const struct link_options *options, const char *first)
{
  return is_record_file(first) ||
         (is_flat_form(options->runs.items[0].form) && is_linked_image(first));
}

static void read_linked_image(const char *name, const char *path, struct memory_image *image)
{
  elf_file_list files = {0};
  if (!read_whole_elf_files(path, &files))
    return;
  struct elf_file *file = files.items[0];
  file->name = name;
  if (file->machine == EM_V800 || file->machine == EM_V850)
    add_linked_file(image, file);
  else
    report_error("%s is not an image for the RH850", name);
}

void read_image(const char *name, const char *path, struct memory_image *image)
{
  struct ccrh_span text;
  if (is_linked_image(path))
    read_linked_image(name, path, image);
  else if (read_whole_file(path, (size_t)1 << 30, &text))
    read_records(name, text, image);
  else
    report_error("cannot read %s: %s", name, strerror(errno));
}
