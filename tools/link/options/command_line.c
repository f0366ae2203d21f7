/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Three families of options share the command line. Each argument is offered to ccrh-link's own,
   then to rlink's, then to the compiler's, and the first that knows it takes it with its value. */
#include "link/options/command_line.h"

#include "base/c_string.h"
#include "base/numbers.h"
#include "base/report.h"
#include "base/spelling.h"
#include "link/options/compiler_flags.h"
#include "link/options/library_options.h"
#include "link/options/list_options.h"
#include "link/options/request_options.h"
#include "link/options/rlink_options.h"
#include "link/options/standard_libraries.h"

#include <string.h>

static const char DEFAULT_COMPILER[] = "v850-elf-gcc -mv850e3v5";

static void take_size(const char *name, const char *value, bool *is_given, uint32_t *size)
{
  *is_given = true;
  if (!parse_size(value, size) || *size > INT32_MAX)
    report_error("%s: '%s' is not a size below 2 GiB, such as 4096, 0x1000 or 4K", name, value);
}

static void take_patterns(const char *value, word_list *patterns)
{
  for (struct ccrh_span rest = ccrh_span_of(value); rest.start;)
    APPEND(*patterns, copy_span(ccrh_span_cut(&rest, ',')));
}

enum own_option {
  OWN_CC,
  OWN_SCRIPT,
  OWN_OFFSETS,
  OWN_STACK,
  OWN_HEAP,
  OWN_NOINIT,
  OWN_KEEP,
  OWN_MAP,
  OWN_SELF_CONTAINED,
  OWN_CALLS,
  OWN_RECURSION,
  OWN_STACK_USE,
  OWN_TASK,
  OWN_NO_CHECK,
  OWN_OUTPUT,
  OWN_FIRST_SWITCH,
  OWN_STARTUP = OWN_FIRST_SWITCH,
  OWN_PROVE_STACK,
  OWN_LIKE_RLINK,
  OWN_VERBOSE,
  OWN_PRINT_RUNTIME,
  OWN_HELP,
  OWN_VERSION,
  OWN_OPTIONS
};

static const char *const own_names[OWN_OPTIONS] = {
    "--cc",        "--script",      "--offsets",    "--stack",          "--heap",
    "--noinit",    "--keep",        "--map",        "--self-contained", "--calls",
    "--recursion", "--stack-use",   "--task",       "--no-check",       "-o",
    "--startup",   "--prove-stack", "--like-rlink", "--verbose",        "--print-runtime",
    "--help",      "--version"};

static void apply_own_option(struct link_options *options, enum own_option option,
                             const char *value)
{
  switch (option) {
  case OWN_CC:
    take_compiler(options, value);
    break;
  case OWN_SCRIPT:
    options->script = value;
    break;
  case OWN_OFFSETS:
    options->offsets = value;
    break;
  case OWN_STACK:
    take_size("--stack", value, &options->has_stack, &options->stack);
    break;
  case OWN_HEAP:
    take_size("--heap", value, &options->has_heap, &options->heap);
    break;
  case OWN_NOINIT:
    take_patterns(value, &options->noinit);
    break;
  case OWN_KEEP:
    take_patterns(value, &options->keep);
    break;
  case OWN_MAP:
    take_map_format(options, value);
    break;
  case OWN_SELF_CONTAINED:
    take_patterns(value, &options->checks.self_contained);
    break;
  case OWN_CALLS:
  case OWN_RECURSION:
  case OWN_STACK_USE:
  case OWN_TASK:
    add_statement(&options->checks.statements, STATED_CALLS + (option - OWN_CALLS), value);
    break;
  case OWN_NO_CHECK:
    skip_checks(&options->checks, value);
    break;
  case OWN_LIKE_RLINK:
    options->is_like_rlink = options->has_rlink_map = true;
    break;
  case OWN_OUTPUT:
    options->runs.items[0].outputs = (output_list){0};
    APPEND(options->runs.items[0].outputs, (struct output_file){.path = value});
    break;
  default:
    options->startup |= option == OWN_STARTUP;
    options->checks.proves_stack |= option == OWN_PROVE_STACK;
    options->toolchain.verbose |= option == OWN_VERBOSE;
    options->print_runtime |= option == OWN_PRINT_RUNTIME;
    options->help |= option == OWN_HELP;
    options->version |= option == OWN_VERSION;
  }
}

static bool take_own_option(struct link_options *options, struct arguments *arguments)
{
  struct ccrh_span value = ccrh_span_of(*arguments->next);
  struct ccrh_span name = ccrh_span_cut(&value, '=');
  enum own_option option = 0;
  while (!ccrh_span_is(name, own_names[option]))
    if (++option == OWN_OPTIONS)
      return false;
  arguments->next++;
  bool needs_value = option < OWN_FIRST_SWITCH;
  const char *text = needs_value && !value.start ? take_argument(arguments) : value.start;
  if (needs_value ? text && *text : !text)
    apply_own_option(options, option, text);
  else
    report_error("%s %s", own_names[option], needs_value ? "needs a value" : "takes no value");
  return true;
}

static void refuse_option(const char *argument)
{
  struct ccrh_span name = {argument, strcspn(argument, "=")};
  struct ccrh_guess guess = {.word = name};
  for (size_t i = 0; i < OWN_OPTIONS; i++)
    if (i != OWN_OUTPUT)
      ccrh_guess_consider(&guess, own_names[i]);
  refuse_unknown_option(name, guess.best);
}

/* "-from=stype" is a slip of the finger, though it has the shape of a compiler flag. */
static bool is_misspelled_rlink_option(const char *argument)
{
  struct ccrh_span name = {argument, strcspn(argument, "=")};
  return argument[name.length] && guess_rlink_option(name);
}

/* To rlink -I is short for -Input. Before a name with no extension it is the compiler's. */
static bool is_include_flag(const struct arguments *arguments)
{
  if (!same_text(*arguments->next, "-I") || arguments->next + 1 == arguments->end)
    return false;
  const char *dot = strrchr(arguments->next[1], '.');
  return !dot || !dot[1] || strchr(dot, '/');
}

void parse_link_options(struct link_options *options, const char *const *list, size_t count,
                        file_reader *read_file)
{
  *options = (struct link_options){0};
  regrade_warnings(0, LAST_WARNING_NUMBER, CCRH_SEVERITY_WARNING);
  APPEND(options->runs, (struct run){0});
  struct rlink_parser parser = {.options = options, .read_file = read_file};
  for (struct arguments arguments = {list, list + count}; arguments.next < arguments.end;) {
    const char *argument = *arguments.next;
    if (argument[0] != '-')
      APPEND(options->spelled, argument);
    if (argument[0] != '-' && take_standard_library(options, argument))
      APPEND(options->passed_over, take_argument(&arguments));
    else if (argument[0] != '-')
      APPEND(options->inputs,
             (struct input){INPUT_PATH, take_argument(&arguments), options->whole_archive, false});
    else if (!take_own_option(options, &arguments) &&
             (is_include_flag(&arguments) || !take_rlink_option(&parser, &arguments)) &&
             (is_misspelled_rlink_option(argument) || !take_compiler_flag(options, &arguments)))
      refuse_option(take_argument(&arguments));
  }
  for (EACH(run, options->runs))
    check_image_options(run);
  check_requests(options);
  finish_library_options(options);
  finish_list_options(options);
  finish_check_options(&options->checks,
                       !options->script && !options->offsets && options->product == PRODUCT_IMAGE);
  if (!options->compiler.count)
    take_compiler(options, DEFAULT_COMPILER);
  add_list(&options->toolchain.compiler, &options->compiler);
  add_list(&options->toolchain.compiler, &options->compiler_flags);
  if (options->script && options->offsets)
    report_error("--script and --offsets exclude each other; the script has the offsets in it");
  if ((options->script || options->offsets) && options->compiler_flags.count)
    report_error("'%s' is no option of ccrh-link, and no compiler runs that could take it",
                 options->compiler_flags.items[0]);
}
