/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-size: the ROM and RAM that objects or images take, and where. */
#include "base/c_string.h"
#include "base/numbers.h"
#include "base/report.h"
#include "base/version.h"
#include "host/console.h"
#include "host/output_files.h"
#include "host/temporary_files.h"
#include "size/page.h"
#include "size/print.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: ccrh-size [OPTIONS] FILES...\n"
    "       ccrh-size [OPTIONS] --diff OLD NEW\n"
    "Shows the ROM and RAM that images and rlink's maps, or objects and archives, take: by\n"
    "section, by component (the user-defined name) and by core.\n"
    "\n"
    "  -cpu=ROM=A-B,RAM=A-B  show how full these ranges are\n"
    "  --addresses           list the sections by address, with the gaps between them\n"
    "  --symbols[=N]         list the N largest symbols (10)\n"
    "  --stack               show the stack that each entry point, task and handler needs\n"
    "  --calls=FUNCTION=TARGET,..., --recursion=FUNCTION=COUNT, --stack-use=FUNCTION=SIZE,\n"
    "  --task=FUNCTION=STACK\n"
    "                        state more than the link did, as for ccrh-link\n"
    "  --diff                show what changed from the file OLD to the file NEW\n"
    "  --json                print JSON\n"
    "  --html=FILE           also write a page with the memory drawn to scale\n"
    "  --help, --version\n";

enum { DEFAULT_SYMBOLS = 10 };

struct request {
  word_list paths;
  range_list ranges;
  const char *page;
  uint32_t symbols;
  bool has_symbols, addresses, diff, json, stack;
  statement_list statements;
};

static bool take_statement(struct request *request, const char *word)
{
  struct ccrh_span value = ccrh_span_of(word), name = ccrh_span_cut(&value, '=');
  for (enum statement_kind kind = 0; kind < STATEMENTS; kind++)
    if (ccrh_span_is(name, statement_options[kind])) {
      add_statement(&request->statements, kind, value.start ? value.start : "");
      return true;
    }
  return false;
}

static void take_word(struct request *request, const char *word)
{
  if (same_text(word, "--help") || same_text(word, "--version")) {
    fputs(same_text(word, "--help") ? HELP : "ccrh-size " CCRH_VERSION "\n", stdout);
    exit(EXIT_SUCCESS);
  } else if (starts_with(lower_case(word), "-cpu=")) {
    parse_ranges(strchr(word, '=') + 1, &request->ranges);
  } else if (same_text(word, "--symbols")) {
    request->has_symbols = true;
    request->symbols = DEFAULT_SYMBOLS;
  } else if (starts_with(word, "--symbols=")) {
    request->has_symbols = true;
    if (!parse_size(strchr(word, '=') + 1, &request->symbols))
      report_error("%s needs a number", word);
  } else if (same_text(word, "--addresses")) {
    request->addresses = true;
  } else if (same_text(word, "--stack") || take_statement(request, word)) {
    request->stack = true;
  } else if (same_text(word, "--diff")) {
    request->diff = true;
  } else if (same_text(word, "--json")) {
    request->json = true;
  } else if (same_text(word, "--html") || same_text(word, "--html=")) {
    report_error("--html needs a name for the page, as in --html=memory.html");
  } else if (starts_with(word, "--html=")) {
    request->page = strchr(word, '=') + 1;
  } else if (*word == '-') {
    report_error("unknown option '%s'; 'ccrh-size --help' lists the options", word);
  } else {
    APPEND(request->paths, word);
  }
}

/* The option that only a linked program can serve, or null. */
static const char *option_for_addresses(const struct request *request)
{
  return request->page        ? "--html"
         : request->addresses ? "--addresses"
         : request->stack     ? "--stack"
                              : NULL;
}

static void check_request(const struct request *request)
{
  if (!request->paths.count)
    report_fatal("no input files; 'ccrh-size --help' lists the options");
  if (request->diff && request->paths.count != 2)
    report_fatal("--diff compares two files, the old one and the new one");
  if (request->diff && option_for_addresses(request))
    report_fatal("%s shows one build, so it cannot go with --diff", option_for_addresses(request));
}

static struct usage measure(const word_list *paths, const range_list *ranges)
{
  struct size_inputs inputs = read_size_inputs(paths);
  stop_after_errors();
  return measure_usage(&inputs, ranges);
}

static struct stack_table measure_stacks(const struct request *request,
                                         const struct size_inputs *inputs)
{
  const struct elf_file *image = inputs->linked.count == 1 ? inputs->linked.items[0].image : NULL;
  if (!image)
    report_fatal("--stack needs one linked image, since it reads the code");
  if (image->machine != EM_V800 && image->machine != EM_V850)
    report_fatal("--stack needs an image for the RH850, which %s is not", image->name);
  statement_list statements = {0};
  add_stored_statements(&statements, image);
  for (EACH(statement, request->statements))
    APPEND(statements, *statement);
  struct stack_table table =
      make_stack_table(build_call_graph(image, &statements, false), &statements);
  stop_after_errors();
  return table;
}

static void claim_page(const struct request *request)
{
  input_file_list inputs = {0};
  for (EACH(path, request->paths))
    APPEND(inputs, (struct input_file){.path = *path});
  claim_output(request->page, &inputs);
}

static void show_usage(const struct request *request)
{
  if (request->page)
    claim_page(request);
  struct size_inputs inputs = read_size_inputs(&request->paths);
  stop_after_errors();
  struct usage usage = measure_usage(&inputs, &request->ranges);
  struct stack_table stacks =
      request->stack ? measure_stacks(request, &inputs) : (struct stack_table){0};
  if (option_for_addresses(request) && !usage.linked_files)
    report_fatal("%s needs an image or a map; objects have no addresses yet",
                 option_for_addresses(request));
  if (request->page) {
    FILE *page = create_file(request->page);
    print_page(page, &usage, &request->paths);
    close_file(page, request->page);
    keep_outputs();
  }
  struct report_options options = {request->symbols, request->addresses,
                                   request->stack ? &stacks : NULL};
  (request->json ? print_json : print_tables)(stdout, &usage, options);
}

static void show_difference(const struct request *request)
{
  const char **paths = request->paths.items;
  struct usage old = measure(&(word_list){&paths[0], 1}, &request->ranges);
  struct usage new = measure(&(word_list){&paths[1], 1}, &request->ranges);
  size_t symbols = request->has_symbols ? request->symbols : DEFAULT_SYMBOLS;
  if (old.linked_files != new.linked_files)
    report_fatal("%s and %s are an image and an object; compare two of one kind",
                 paths[!old.linked_files], paths[old.linked_files]);
  if (symbols && !old.symbols.count != !new.symbols.count)
    report_note("symbols are not compared, since %s has none with a size; a map needs -show=symbol",
                paths[!new.symbols.count]);
  struct difference difference = find_difference(&old, &new);
  (request->json ? print_difference_json : print_difference_tables)(stdout, &difference, symbols);
}

int main(int argc, char **argv)
{
  open_console("ccrh-size", stderr);
  setlocale(LC_CTYPE, "C.UTF-8");
  struct request request = {0};
  for (int i = 1; i < argc; i++)
    take_word(&request, argv[i]);
  stop_after_errors();
  check_request(&request);

  (request.diff ? show_difference : show_usage)(&request);
  if (fflush(stdout) != 0 || ferror(stdout))
    report_fatal("cannot write the report: %s", strerror(errno));
  return 0;
}
