/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-size: the ROM and RAM that objects or images take. */
#include "base/c_string.h"
#include "base/numbers.h"
#include "base/report.h"
#include "base/version.h"
#include "host/console.h"
#include "size/print.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: ccrh-size [OPTIONS] FILES...\n"
    "Shows the ROM and RAM that images, or objects and archives, take: by section, by component\n"
    "(the user-defined name) and by core.\n"
    "\n"
    "  -cpu=ROM=A-B,RAM=A-B  show how full these ranges are\n"
    "  --symbols[=N]         list the N largest symbols (10)\n"
    "  --json                print JSON\n"
    "  --help, --version\n";

enum { DEFAULT_SYMBOLS = 10 };

struct request {
  elf_file_list files;
  range_list ranges;
  uint32_t symbols;
  bool has_input, json;
};

static void take_word(struct request *request, const char *word)
{
  if (same_text(word, "--help") || same_text(word, "--version")) {
    fputs(same_text(word, "--help") ? HELP : "ccrh-size " CCRH_VERSION "\n", stdout);
    exit(EXIT_SUCCESS);
  } else if (starts_with(lower_case(word), "-cpu=")) {
    parse_ranges(strchr(word, '=') + 1, &request->ranges);
  } else if (same_text(word, "--symbols")) {
    request->symbols = DEFAULT_SYMBOLS;
  } else if (starts_with(word, "--symbols=")) {
    if (!parse_size(strchr(word, '=') + 1, &request->symbols))
      report_error("%s needs a number", word);
  } else if (same_text(word, "--json")) {
    request->json = true;
  } else if (*word == '-') {
    report_error("unknown option '%s'; 'ccrh-size --help' lists the options", word);
  } else {
    request->has_input = true;
    read_elf_files(word, &request->files);
  }
}

int main(int argc, char **argv)
{
  open_console("ccrh-size", stderr);
  setlocale(LC_CTYPE, "C.UTF-8");
  struct request request = {0};
  for (int i = 1; i < argc; i++)
    take_word(&request, argv[i]);
  if (!request.has_input)
    report_error("no input files; 'ccrh-size --help' lists the options");
  stop_after_errors();

  struct usage usage = measure_usage(&request.files, &request.ranges);
  stop_after_errors();
  if (usage.symbols.count > request.symbols)
    usage.symbols.count = request.symbols;
  (request.json ? print_json : print_tables)(stdout, &usage);
  if (fflush(stdout) != 0 || ferror(stdout))
    report_fatal("cannot write the report: %s", strerror(errno));
  return 0;
}
