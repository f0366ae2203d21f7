/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/listing.h"

#include "host/temporary_files.h"
#include "link/map/list_file.h"
#include "link/map/rlink_map.h"
#include "link/output/linker.h"

static bool writes_rlink_map(const struct link_options *options)
{
  return options->map && options->has_rlink_map;
}

void prepare_listing(const struct link_options *options)
{
  if (writes_rlink_map(options))
    promise_list_file(options, options->map);
}

const char *ld_map_path(const struct link_options *options)
{
  static const char *own;
  if (options->map && !options->has_rlink_map)
    return options->map;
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
