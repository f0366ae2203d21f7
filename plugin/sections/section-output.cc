/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/section-output.h"

#include "internals/string-flag.h"

/* Under -ffunction-sections and -fdata-sections each object gets a piece of its section, which the
   linker can drop. GCC knows a piece as NAME,NUMBER; the assembler as NAME with "unique,NUMBER". */
static const char PIECE_SEPARATOR = ',';
enum { FIRST_ASSEMBLER_WITH_PIECES = 23500 };

static unsigned (*previous_type_flags)(tree, const char *, int);
static void (*previous_named_section)(const char *, unsigned, tree);
static section *(*previous_select_section)(tree, int, unsigned HOST_WIDE_INT);
static section *(*previous_select_rtx_section)(machine_mode, rtx, unsigned HOST_WIDE_INT);
static section *(*previous_function_rodata)(tree RELOCATABLE_PARAMETER);
static bool (*previous_use_blocks)(const_tree);
static void (*previous_encode_section_info)(tree, rtx, int);

static bool optimiser_is_done, selecting_for_gcc;

/* Of the latest function: shared constants are written when no function is current. */
static section_info *images;

void assign_section(symtab_node *node, const section_info *section)
{
  static unsigned pieces;
  if (VAR_P(node->decl))
    DECL_COMMON(node->decl) = DECL_COMDAT(node->decl) = false;
  /* Until then GCC compares names to learn what may be merged, and LTO would mix the numbers. */
  if (optimiser_is_done && (VAR_P(node->decl) ? flag_data_sections : flag_function_sections)) {
    char *piece = xasprintf("%s%c%u", section->name, PIECE_SEPARATOR, ++pieces);
    node->set_section(piece);
    free(piece);
  } else {
    node->set_section(section->name);
  }
}

static section_info *whole_section(const char *name)
{
  const char *separator = strchr(name, PIECE_SEPARATOR);
  if (!separator)
    return find_section(name);
  char *whole = xstrndup(name, separator - name);
  section_info *section = find_section(whole);
  free(whole);
  return section;
}

static unsigned flags_of(const section_info *section)
{
  switch (section->parts.attribute->kind) {
  case CCRH_TEXT:
    return SECTION_CODE;
  case CCRH_CONST:
    /* A PC's loader must be able to relocate the addresses in it. */
    return flag_pic ? SECTION_WRITE : 0;
  default:
    return SECTION_WRITE | (section->parts.bss ? SECTION_BSS : 0);
  }
}

static unsigned section_type_flags(tree decl, const char *name, int relocations)
{
  const section_info *section = whole_section(name);
  if (section && (!decl || marked_section(decl)))
    return flags_of(section);
  /* An object whose own attribute names the section shares it, unless it needs more rights. */
  unsigned flags = previous_type_flags(decl, name, relocations);
  if (section && !(flags & (SECTION_WRITE | SECTION_CODE | SECTION_TLS) & ~flags_of(section)))
    return flags_of(section);
  return flags;
}

/* "@" starts a comment on some targets, hence the quotes and the "%". */
static void print_section_directive(const char *name, unsigned flags, const char *piece)
{
  const char *quote = strchr(name, '@') ? "\"" : "";
  const char *parts[] = {"\t.section\t",
                         quote,
                         name,
                         quote,
                         ",\"a",
                         flags & SECTION_WRITE ? "w" : "",
                         flags & SECTION_CODE ? "x" : "",
                         flags & SECTION_RETAIN ? "R" : "",
                         flags & SECTION_BSS ? "\",%nobits" : "\",%progbits",
                         piece ? ",unique" : "",
                         piece ? piece : "",
                         "\n"};
  /* This runs for nearly every object, and fprintf would be a twentieth of the compilation. */
  for (const char *part : parts)
    while (*part)
      putc(*part++, asm_out_file);
}

static void named_section(const char *name, unsigned flags, tree decl)
{
  section_info *section = whole_section(name);
  if (!section || (flags & (SECTION_LINKONCE | SECTION_TLS)))
    return previous_named_section(name, flags, decl);

  const char *piece = strchr(name, PIECE_SEPARATOR);
  if (!piece || !section->is_opened)
    print_section_directive(section->name, flags, NULL);
  /* Never on a piece, which the assembler would pad to this alignment. */
  if (!section->is_opened)
    fprintf(asm_out_file, "\t.balign\t%u\n", ccrh_section_alignment(&section->parts));
  section->is_opened = true;
  if (piece) {
    fprintf(asm_out_file, "\t.if .gasversion. >= %d\n", FIRST_ASSEMBLER_WITH_PIECES);
    print_section_directive(section->name, flags, piece);
    fputs("\t.else\n", asm_out_file);
    print_section_directive(section->name, flags, NULL);
    fputs("\t.endif\n", asm_out_file);
  }
}

static section *select_section(tree object, int relocations, unsigned HOST_WIDE_INT alignment)
{
  if (images && !DECL_P(object) && !is_string_left_to_gcc(object))
    return get_named_section(NULL_TREE, images->name, relocations);
  selecting_for_gcc = true;
  section *chosen = previous_select_section(object, relocations, alignment);
  selecting_for_gcc = false;
  return chosen;
}

static section *select_rtx_section(machine_mode mode, rtx value, unsigned HOST_WIDE_INT alignment)
{
  if (images)
    return get_named_section(NULL_TREE, images->name, 0);
  selecting_for_gcc = true;
  section *chosen = previous_select_rtx_section(mode, value, alignment);
  selecting_for_gcc = false;
  return chosen;
}

/* GCC asks this for a jump table, and to derive a name for its own constants. */
static section *function_rodata_section(tree decl RELOCATABLE_PARAMETER)
{
  if (!marked_section(decl))
    return previous_function_rodata(decl RELOCATABLE_ARGUMENT);
  return selecting_for_gcc ? previous_function_rodata(NULL_TREE RELOCATABLE_ARGUMENT)
                           : function_section(decl);
}

/* A block of section anchors is laid out in the order of use. */
static bool use_blocks_for_decl(const_tree decl)
{
  return !marked_section(const_cast<tree>(decl)) && previous_use_blocks(decl);
}

/* The names .sdata and .zdata would turn on the back end's small-data mode, which makes wrong
   code under the RH850 ABI. */
static void encode_section_info(tree decl, rtx rtl, int first)
{
  if (marked_section(decl))
    default_encode_section_info(decl, rtl, first);
  else
    previous_encode_section_info(decl, rtl, first);
}

void assign_variable_sections()
{
  optimiser_is_done = true;
  if (!flag_data_sections && !in_lto_p)
    return;
  symtab_node *node;
  FOR_EACH_DEFINED_SYMBOL (node) {
    /* In lto1 this is also how the sections become known. */
    const section_info *section = marked_section(node->decl);
    if (section && VAR_P(node->decl) && !node->alias && node->get_section())
      assign_section(node, section);
  }
}

void assign_image_section(section_info *section)
{
  images = section;
}

/* Clones and split parts inherit the mark of a function, but not always its section. */
void assign_function_section()
{
  tree decl = current_function_decl;
  const section_info *section = marked_section(decl);
  if (!section)
    return;
  assign_section(cgraph_node::get(decl), section);
  /* Only this attribute keeps GCC from moving the cold blocks out. */
  tree name = build_string(strlen(section->name) + 1, section->name);
  DECL_ATTRIBUTES(decl) =
      tree_cons(get_identifier("section"), build_tree_list(NULL_TREE, name), DECL_ATTRIBUTES(decl));
}

void set_up_section_output()
{
  WRAP_HOOK(targetm.section_type_flags, previous_type_flags, section_type_flags);
  WRAP_HOOK(targetm.asm_out.named_section, previous_named_section, named_section);
  WRAP_HOOK(targetm.asm_out.select_section, previous_select_section, select_section);
  WRAP_HOOK(targetm.asm_out.select_rtx_section, previous_select_rtx_section, select_rtx_section);
  WRAP_HOOK(targetm.asm_out.function_rodata_section, previous_function_rodata,
            function_rodata_section);
  WRAP_HOOK(targetm.use_blocks_for_decl_p, previous_use_blocks, use_blocks_for_decl);
  if (CCRH_RH850)
    WRAP_HOOK(targetm.encode_section_info, previous_encode_section_info, encode_section_info);
}
