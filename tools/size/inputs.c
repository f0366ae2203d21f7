/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "size/inputs.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/files.h"
#include "size/image_reader.h"
#include "size/map_reader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_MAP_MIB = 256, HEAD_SIZE = 256 };

/* -list takes any name. A .map in another format goes to the reader too, which explains that. */
static bool is_map(const char *path)
{
  if (same_text(lower_case(with_extension(path, ".map")), lower_case(path)))
    return true;
  struct stat status;
  FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
  if (!file)
    return false;
  char head[HEAD_SIZE];
  head[fread(head, 1, sizeof head - 1, file)] = '\0';
  fclose(file);
  return looks_like_rlink_map(head);
}

static void add_map(struct size_inputs *inputs, const char *path)
{
  struct ccrh_span contents;
  struct firmware firmware;
  if (read_whole_file(path, (size_t)MOST_MAP_MIB << 20, &contents)) {
    if (read_rlink_map(path, contents, &firmware))
      APPEND(inputs->linked, firmware);
  } else if (errno == EFBIG || errno == ESPIPE) {
    report_error("%s is not an ordinary file of at most %d MiB", path, MOST_MAP_MIB);
  } else {
    report_error("cannot read %s: %s", path, strerror(errno));
  }
}

static void add_elf_files(struct size_inputs *inputs, const char *path)
{
  elf_file_list files = {0};
  read_elf_files(path, &files);
  for (EACH(item, files)) {
    struct elf_file *file = *item;
    if (file->has_only_lto_code)
      report_error("%s holds only LTO code, which has no size yet; measure the image", file->name);
    else if (file->type == ET_REL)
      APPEND(inputs->objects, file);
    else
      APPEND(inputs->linked, firmware_of_image(file));
  }
}

struct size_inputs read_size_inputs(const word_list *paths)
{
  struct size_inputs inputs = {0};
  for (EACH(path, *paths))
    (is_map(*path) ? add_map : add_elf_files)(&inputs, *path);
  if (inputs.linked.count && inputs.objects.count)
    report_error("%s and %s are an image and an object; measure one kind at a time",
                 inputs.linked.items[0].path, inputs.objects.items[0]->name);
  return inputs;
}
