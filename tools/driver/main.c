/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh: takes the command line of Renesas' compiler, and runs GCC with the plugin, asrh and rlink.
 */
#include "base/c_string.h"
#include "driver/flags.h"
#include "driver/help.h"
#include "driver/steps.h"
#include "host/console.h"
#include "host/output_files.h"
#include "host/response_file.h"

#include <stdlib.h>
#include <string.h>

/* Ahead of the parser, whose messages belong in it too. */
static void open_error_file(const word_list *words)
{
  const char *name = "";
  for (EACH(word, *words))
    if (starts_with(*word, "-Xerror_file="))
      name = *word + strlen("-Xerror_file=");
  if (*name)
    copy_messages_to(output_path(name));
}

int main(int argc, char **argv)
{
  open_console("ccrh", stderr);
  word_list words = expand_option_files(argc, argv);
  enum request request = find_request(&words);
  if (request != WANTS_BUILD) {
    /* CC-RH answers its own -h and -V on stderr. */
    bool is_gnu_style = argc == 2 && starts_with(argv[1], "--");
    (request == WANTS_HELP ? print_driver_help : print_driver_version)(is_gnu_style ? stdout
                                                                                    : stderr);
    return EXIT_SUCCESS;
  }
  open_error_file(&words);
  struct driver_options options = parse_driver_options(&words);
  stop_after_errors();
  struct search_paths paths = find_search_paths(&options);
  if (is_given(&options, "--print-editor-flags")) {
    word_list flags = editor_flags(&options, &paths, find_kit());
    for (EACH(flag, flags))
      puts(*flag);
    close_file(stdout, "the flags");
    stop_after_errors();
    return EXIT_SUCCESS;
  }
  struct plan plan = make_plan(&options);
  stop_after_errors();
  return carry_out(&plan, &options, &paths) ? EXIT_SUCCESS : EXIT_FAILURE;
}
