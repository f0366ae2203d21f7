/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "driver/flags.h"

#include "ccrh/predefined_macros.h"
#include "host/command.h"
#include "host/files.h"

static const char *macro_flag(const struct macro *macro)
{
  return macro->value ? format_text("-D%s=%s", macro->name, macro->value)
                      : format_text("-U%s", macro->name);
}

static void add_folders(word_list *flags, const struct search_paths *paths)
{
  for (EACH(folder, paths->folders))
    APPEND(*flags, format_text("-I%s", *folder));
}

/* The user's macros come last, so that they win. */
static void add_preprocessor_flags(word_list *flags, const struct driver_options *options,
                                   const struct search_paths *paths)
{
  if (has_value(options, "-Xreg_mode", "22"))
    ADD_WORDS(flags, "-U__reg32__", "-D__reg22__");
  if (has_value(options, "-Xreg_mode", "common"))
    ADD_WORDS(flags, "-U__reg32__", "-D__reg_common__");
  if (is_given(options, "-strict_std") || is_given(options, "-Xansi"))
    APPEND(*flags, "-D__STDC__");
  for (EACH(macro, options->macros))
    if ((*macro)->is_for_c)
      APPEND(*flags, macro_flag(*macro));
  add_folders(flags, paths);
  for (EACH(file, paths->preincludes))
    ADD_WORDS(flags, "-include", *file);
}

word_list gcc_command(const struct driver_options *options, const struct search_paths *paths,
                      const struct kit *kit)
{
  word_list flags = {0};
  add_list(&flags, &kit->compiler);
  ADD_WORDS(&flags, "-mv850e3v5", options->uses_fpu ? "-mhard-float" : "-msoft-float",
            format_text("-fplugin=%s", kit->plugin));
  /* Nothing reads this folder. Without one GCC names its own, and splits that at any blank. */
  APPEND(flags, "-iplugindir=.");
  for (EACH(option, options->plugin_options))
    APPEND(flags, format_text("-fplugin-arg-ccrh-%s", *option));
  /* CC-RH calls the function that the source names. GCC would turn a project's own printf into the
     library's puts. */
  APPEND(flags, "-fno-builtin");
  for (EACH(setting, options->settings))
    if (setting->row->gcc_flags) {
      word_list words = split_command(setting->row->gcc_flags);
      add_list(&flags, &words);
    }
  add_preprocessor_flags(&flags, options, paths);
  word_list own = option_values(options, "--gcc");
  add_list(&flags, &own);
  return flags;
}

word_list assembler_flags(const struct driver_options *options, const struct search_paths *paths)
{
  word_list flags = {0}, own = option_values(options, "-Xasm_option");
  for (EACH(setting, options->settings))
    if (setting->row->traits & TO_ASSEMBLER)
      APPEND(flags, spell_setting(setting));
  /* -Xsection can imply it. */
  if (options->plugin.ep_fixed == CCRH_YES && !is_given(options, "-Xep"))
    APPEND(flags, "-Xep=fix");
  for (EACH(macro, options->macros))
    APPEND(flags, macro_flag(*macro));
  add_folders(&flags, paths);
  add_list(&flags, &own);
  return flags;
}

word_list editor_flags(const struct driver_options *options, const struct search_paths *paths,
                       const struct kit *kit)
{
  bool is_c99 = has_value(options, "-lang", "c99");
  word_list flags = {0};
  /* clang has no RH850. This target has the same sizes and alignments, and a signed char. */
  ADD_WORDS(&flags, "--target=i386-unknown-none-elf", is_c99 ? "-std=gnu99" : "-std=gnu90",
            "-ffreestanding", "-fgnuc-version=0", "-Wno-unknown-pragmas", "-Wno-ignored-pragmas",
            "-Wno-gcc-compat");
  /* Projects repeat the standard typedefs, so those must have the same types. */
  ADD_WORDS(&flags, "-U__INT32_TYPE__", "-D__INT32_TYPE__=long", "-U__UINT32_TYPE__",
            "-D__UINT32_TYPE__=unsigned long", "-U__SIZE_TYPE__", "-D__SIZE_TYPE__=unsigned long");
  /* The library's stdint.h and limits.h build on GCC's, so clang's own must come first. */
  ADD_WORDS(&flags, "-nostdlibinc", "-isystem", kit->intrinsics, "-idirafter",
            join_path(kit->folder, "inc"), "-D__CCRH_PLUGIN_ABI__");
  if (!is_c99)
    ADD_WORDS(&flags, "-D__CCRH_PLUGIN_C90__", "-D__STDC_VERSION__=199409L");
  struct ccrh_compiler_state state = {.has_signed_char = true,
                                      .has_short_enums = is_given(options, "-Xenum_type"),
                                      .uses_fpu = options->uses_fpu};
  if (state.has_short_enums)
    APPEND(flags, "-fshort-enums");
  const char *macros[CCRH_MOST_MACROS];
  for (size_t i = 0, count = ccrh_list_macros(&options->plugin, state, macros); i < count; i++)
    APPEND(flags, format_text("-D%s", macros[i]));
  if (options->plugin.pic)
    ADD_WORDS(&flags, "-D__PIC", "-D__PIROD");
  if (options->plugin.pid)
    APPEND(flags, "-D__PID");
  ADD_WORDS(&flags, "-include", join_path(kit->intrinsics, "builtin.h"));
  add_preprocessor_flags(&flags, options, paths);
  return flags;
}
