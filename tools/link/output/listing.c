/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/listing.h"

#include "base/report.h"
#include "host/files.h"
#include "host/temporary_files.h"
#include "link/map/list_file.h"
#include "link/map/rlink_map.h"
#include "link/output/linker.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool writes_rlink_map(const struct link_options *options)
{
  return options->map && options->has_rlink_map;
}

void prepare_listing(const struct link_options *options)
{
  if (writes_rlink_map(options))
    promise_list_file(options, options->map);
}

/* ld replaces a % in the name of its map, so it gets a symbolic link to such a file. */
static const char *name_without_percent(const char *path)
{
  char *here = realpath(".", NULL);
  const char *alias = temporary_file("alias.map");
  if (!here || symlink(join_path(here, path), alias) != 0)
    report_fatal("cannot write %s: %s", path, strerror(errno));
  free(here);
  return alias;
}

const char *ld_map_path(const struct link_options *options)
{
  static const char *own;
  if (!own && options->map && !options->has_rlink_map)
    own = strchr(options->map, '%') ? name_without_percent(options->map) : options->map;
  if (!own && (options->map || options->prints_total_size))
    own = temporary_file("ld.map");
  return own;
}

FILE *write_map(const struct layout *layout, const struct elf_file *image)
{
  const struct link_options *options = layout->options;
  if (!writes_rlink_map(options) && !options->prints_total_size)
    return NULL;
  struct placed_program program = place_program(layout, image, ld_map_path(options));
  if (options->prints_total_size)
    put_total_sizes(stderr, &program);
  if (!writes_rlink_map(options))
    return NULL;
  const struct elf_file *relocated =
      options->shown & (SHOW_REFERENCE | SHOW_XREFERENCE) ? link_with_relocations(layout) : NULL;
  FILE *out = start_list_file();
  put_rlink_map(out, &program, relocated);
  return out;
}

void put_crc_codes(FILE *out, const crc_list *crcs)
{
  if (crcs->count)
    put_title(out, "CRC Code");
  for (EACH(crc, *crcs))
    fprintf(out, "CODE: %04x\nADDRESS: %08x\n", crc->code, crc->address);
}
