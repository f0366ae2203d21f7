/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A piece is an input section. It was dropped if the image lacks its symbol. */
#include "link/checks/shifted_blocks.h"

#include "link/layout/optimization.h"
#include "base/report.h"

struct block {
  const struct extent *extent;
  struct table symbols; /* those of the image */
  const char *dropped;  /* the first piece that was, by a symbol in it */
};

static bool names_piece(const struct elf_symbol *symbol)
{
  return symbol->section && (symbol->type == STT_OBJECT || symbol->type == STT_FUNC);
}

static struct table find_blocks(const extent_list *extents)
{
  struct table blocks = {0};
  for (EACH(extent, *extents)) {
    const struct section *section = extent->slot->section;
    bool opens_group = extent == extents->items || extent[-1].group != extent->group;
    if (!opens_group || !section->parts.user.length || section->is_kept || section->ram_name ||
        section->content == CONTENT_BSS)
      continue;
    struct block *block = allocate(sizeof *block);
    block->extent = extent;
    table_put(&blocks, section->name, block);
  }
  return blocks;
}

/* False once nothing more is to be said of BLOCK. */
static bool add_piece(struct block *block, const char *name, bool is_kept)
{
  const struct section *section = block->extent->slot->section;
  if (!is_kept && !block->dropped)
    block->dropped = name;
  if (is_kept && block->dropped)
    report_warning("--gc-sections dropped '%s' from %s, which opens the group at 0x%08x, and '%s' "
                   "moved down; if they are found by address, say --keep=%s",
                   source_name(block->dropped), section->name, block->extent->group->address,
                   source_name(name), section->name);
  /* Of code only the first function has an address that anything else could know. */
  return !is_kept || (!block->dropped && section->content != CONTENT_CODE);
}

static void add_pieces(struct table *blocks, const struct elf_file *file)
{
  const char **names = NULL;
  for (size_t i = 0; i < file->sections.count; i++) {
    struct block *block = table_get(blocks, file->sections.items[i].name);
    if (!block)
      continue;
    if (!names) {
      names = allocate(file->sections.count * sizeof *names);
      for (EACH(symbol, file->symbols))
        if (names_piece(symbol) && !symbol->is_common && symbol->binding != STB_WEAK)
          names[symbol->section - file->sections.items] = symbol->name;
    }
    if (names[i] && !add_piece(block, names[i], table_get(&block->symbols, names[i])))
      table_put(blocks, file->sections.items[i].name, NULL);
  }
}

void warn_of_shifted_blocks(const struct layout *layout, const struct elf_file *image,
                            const extent_list *extents)
{
  if (!drops_sections(layout))
    return;
  struct table blocks = find_blocks(extents);
  for (EACH(symbol, image->symbols)) {
    struct block *block = names_piece(symbol) ? table_get(&blocks, symbol->section->name) : NULL;
    if (block)
      table_put(&block->symbols, symbol->name, block);
  }
  for (EACH(object, layout->program->objects))
    if (object->is_linked)
      add_pieces(&blocks, object->file);
}
