/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "sections/object-note.h"

#include "preprocess/pragma-reader.h"

extern "C" {
#include "base/memory.h"
#include "ccrh/note.h"
}

#define PLUGIN_IS_LOADED ".Lccrh_is_loaded"

static const char lto_guard[] =
    "\n\t.ifndef " PLUGIN_IS_LOADED "\n"
    "\t.error \"objects compiled with the ccrh plugin need the same -fplugin option in the -flto "
    "link\"\n"
    "\t.endif";

/* A note, because --gc-sections keeps those. It takes no memory. */
static const char library_guard[] = "\n\t.pushsection .note.ccrh-library, \"\", @note\n"
                                    "\t.balign 4\n"
                                    "\t.long 0, 4, 0, " CCRH_LIBRARY_MARKER "\n"
                                    "\t.popsection";

static void add_note()
{
  const char *text = format_text(
      "%s%s%s", ccrh_note_assembly({ccrh_opts.conditions, ccrh_opts.cpu, 0}),
      ccrh_opts.conditions & CCRH_OWN_ABI ? library_guard : "", flag_generate_lto ? lto_guard : "");
  symtab->finalize_toplevel_asm(build_string(strlen(text) + 1, text));
}

void write_object_note()
{
  bool has_note = !in_lto_p && (!ccrh_opts.gcc_defaults || ccrh_pragma_seen || ccrh_opts.cpu ||
                                ccrh_opts.far_calls || ccrh_opts.own_abi || ccrh_opts.compact ||
                                in_ccrh_dialect());
  if (has_note)
    add_note();
  if (asm_out_file && (in_lto_p || (has_note && flag_generate_lto)))
    fputs("\t.set " PLUGIN_IS_LOADED ", 1\n", asm_out_file);
}
