/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is ccrh's command line, with a word on each line. Options that are accepted go on to
   the flags of GCC, of the assembler and of editors. */
#include "base/c_string.h"
#include "driver/flags.h"
#include "quiet_console.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static size_t count_starting_with(const word_list *flags, const char *prefix)
{
  size_t count = 0;
  for (EACH(flag, *flags))
    count += starts_with(*flag, prefix);
  return count;
}

/* Unless the user adds flags, GCC gets one level and one core, and no word that it would take for
   a file. */
static void check_flags(const struct driver_options *options)
{
  static const struct kit kit = {.folder = "kit", .plugin = "ccrh.so", .intrinsics = "include"};
  static const struct search_paths paths;
  word_list flags = gcc_command(options, &paths, &kit);
  if (!is_given(options, "--gcc") &&
      (count_starting_with(&flags, "-O") != 1 || count_starting_with(&flags, "-") != flags.count ||
       count_starting_with(&flags, "-fplugin-arg-ccrh-Xcpu=") != 1))
    abort();
  assembler_flags(options, &paths);
  editor_flags(options, &paths, &kit);
}

/* What is accepted must be accepted again as it is spelled for the other programs. */
static void check_spelling(const struct driver_options *options)
{
  word_list words = {0};
  for (EACH(setting, options->settings))
    APPEND(words, spell_setting(setting));
  parse_driver_options(&words);
  if (ccrh_error_count())
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  open_quiet_console();

  word_list words = {0};
  for (struct ccrh_span rest = {size ? (const char *)data : "", size}; rest.start;)
    APPEND(words, copy_span(ccrh_span_cut(&rest, '\n')));
  find_request(&words);
  struct driver_options options = parse_driver_options(&words);
  if (!ccrh_error_count()) {
    check_flags(&options);
    check_spelling(&options);
  }
  release_memory();
  return 0;
}
