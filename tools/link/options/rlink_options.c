/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One table lists every option of rlink, and whether it is obeyed, passed over or refused. A line
   of a subcommand file and an argument both become a name and a value, which apply_option acts on.

   A subcommand file may hold several runs of rlink, with -end between them. CS+ uses that to link
   and then to convert the image, which is all that is supported. */
#include "link/options/rlink_options.h"

#include "base/c_string.h"
#include "base/numbers.h"
#include "base/report.h"
#include "base/spelling.h"
#include "host/console.h"
#include "host/response_file.h"
#include "link/options/library_options.h"
#include "link/options/list_options.h"
#include "link/options/request_options.h"
#include "link/options/standard_libraries.h"
#include "link/options/start_and_rom.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct run *current_run(struct rlink_parser *parser)
{
  return &parser->options->runs.items[parser->run];
}

static void pass_over(struct link_options *options, const char *what)
{
  APPEND(options->passed_over, what);
}

char *path_of(struct ccrh_span text)
{
  text = ccrh_span_trim(text);
  char *path = allocate(text.length + 1), *end = path;
  for (size_t i = 0; i < text.length; i++)
    if (text.start[i] != '"')
      *end++ = text.start[i] == '\\' ? '/' : text.start[i];
  return path;
}

/* Commas separate paths. So do blanks, but only in a file: on a command line the shell has split at
   blanks already, and any that is left is part of a name. */
static void take_files(struct rlink_parser *parser, const char *value, bool are_libraries)
{
  word_list items = split_items(value, parser->depth ? ", \t" : ",");
  for (EACH(item, items)) {
    const char *path = path_of(ccrh_span_of(*item));
    if (take_standard_library(parser->options, path))
      pass_over(parser->options, path);
    else if (!parser->run)
      APPEND(parser->options->inputs,
             (struct input){.kind = INPUT_WINDOWS_PATH, .name = path, .is_library = are_libraries});
    else
      APPEND(current_run(parser)->inputs, path);
  }
}

static void take_input(struct rlink_parser *parser, const char *value)
{
  take_files(parser, value, false);
}

static void take_library(struct rlink_parser *parser, const char *value)
{
  take_files(parser, value, true);
}

static void take_form(struct rlink_parser *parser, const char *value)
{
  for (enum form form = 0; form < FORMS; form++)
    if (strncasecmp(value, form_names[form].rlink, strlen(value)) == 0) {
      current_run(parser)->form = form;
      return;
    }
  if (!take_product_form(parser, value))
    report_error(
        "-form takes absolute, stype, hexadecimal, binary, library, relocate or object, not '%s'",
        value);
}

static void take_list(struct rlink_parser *parser, const char *value)
{
  if (parser->run) {
    pass_over(parser->options, "-list after -end");
    return;
  }
  parser->options->wants_map = true;
  parser->options->map = *value ? path_of(ccrh_span_of(value)) : NULL;
}

static void take_start(struct rlink_parser *parser, const char *value)
{
  parse_start(value, &parser->options->start);
  /* The older spelling has parentheses too, but around an address. */
  for (const char *opening = value; (opening = strchr(opening, '(')); opening++)
    parser->options->requests.has_start_parentheses |= opening[strcspn(opening, ":)")] == ':';
}

static void take_rom(struct rlink_parser *parser, const char *value)
{
  parse_rom(value, &parser->options->rom);
}

static void take_cpu(struct rlink_parser *parser, const char *value)
{
  parse_ranges(value, &parser->options->cpu);
}

static void take_entry(struct rlink_parser *parser, const char *value)
{
  uint32_t address;
  if (isdigit((unsigned char)*value) && !parse_hexadecimal(ccrh_span_of(value), &address))
    report_error("-entry: '%s' is neither a symbol nor a hexadecimal address", value);
  else
    parser->options->entry = value;
}

static void take_define(struct rlink_parser *parser, const char *value)
{
  for (struct ccrh_span rest = ccrh_span_of(value); rest.start;) {
    struct ccrh_span item = ccrh_span_cut(&rest, ','), right = item;
    struct ccrh_span left = ccrh_span_trim(ccrh_span_cut(&right, '='));
    right = ccrh_span_trim(right);
    uint32_t number;
    if (left.length && right.length &&
        (!isdigit((unsigned char)*right.start) || parse_hexadecimal(right, &number)))
      APPEND(parser->options->defines, (struct name_pair){copy_span(left), copy_span(right)});
    else
      report_error("-define: '%s' is not SYMBOL=HEXADECIMAL or SYMBOL=SYMBOL", copy_span(item));
  }
}

static void take_end(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->run_has_ended = true;
}

static void take_exit(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->has_exited = true;
}

static void take_subcommand(struct rlink_parser *parser, const char *value);

enum treatment {
  FOR_THE_LINK, /* needs a value, and belongs to the first run */
  LINK_SWITCH,  /* takes no value, and belongs to the first run */
  LINK_HINT,    /* may have a value, and means nothing after -end */
  WITH_VALUE,
  VALUE_IS_OPTIONAL,
  NO_VALUE,
  MEANINGLESS,
  UNSUPPORTED /* would change what is written, so it cannot be passed over */
};

/* The capitals are the shortest abbreviation. */
static const struct rlink_option {
  const char *name;
  enum treatment treatment;
  void (*take)(struct rlink_parser *, const char *value);
} rlink_options[] = {
    {"Input", WITH_VALUE, take_input},
    {"LIBrary", WITH_VALUE, take_library},
    {"OUtput", WITH_VALUE, take_output},
    {"FOrm", WITH_VALUE, take_form},
    {"RECord", WITH_VALUE, take_record},
    {"END_Record", WITH_VALUE, take_end_record},
    {"S9", VALUE_IS_OPTIONAL, take_s9},
    {"BYte_count", WITH_VALUE, take_byte_count},
    {"FIX_record_length_and_align", WITH_VALUE, take_record_alignment},
    {"SPace", VALUE_IS_OPTIONAL, take_space},
    {"CRc", WITH_VALUE, take_crc},
    {"FSymbol", WITH_VALUE, take_fsymbol},
    {"SUbcommand", WITH_VALUE, take_subcommand},
    {"STARt", FOR_THE_LINK, take_start},
    {"ROm", FOR_THE_LINK, take_rom},
    {"CPu", FOR_THE_LINK, take_cpu},
    {"ENTry", FOR_THE_LINK, take_entry},
    {"DEFine", FOR_THE_LINK, take_define},
    {"LISt", VALUE_IS_OPTIONAL, take_list},
    {"SHow", VALUE_IS_OPTIONAL, take_show},
    {"Total_size", NO_VALUE, take_total_size},
    {"REPlace", FOR_THE_LINK, take_replace},
    {"EXTract", FOR_THE_LINK, take_extract},
    {"STRip", NO_VALUE, take_strip},
    {"ALLOW_DUPLICATE_MODULE_NAME", NO_VALUE, take_duplicate_modules},
    {"Binary", FOR_THE_LINK, take_binary},
    {"REName", FOR_THE_LINK, take_rename},
    {"LIB_REName", FOR_THE_LINK, take_lib_rename},
    {"DELete", FOR_THE_LINK, take_delete},
    {"Hide", LINK_HINT, take_hide},
    {"ALIGNED_section", FOR_THE_LINK, take_aligned_section},
    {"PADDING", LINK_SWITCH, take_padding},
    {"OVERRUN_fetch", LINK_SWITCH, take_overrun_fetch},
    {"RESERVE_prefetch_area", LINK_HINT, take_reserve_prefetch_area},
    {"OPtimize", LINK_HINT, take_optimize},
    {"NOOPtimize", LINK_HINT, take_nooptimize},
    {"ALLOW_OPTIMIZE_entry_block", LINK_HINT, take_allow_optimize_entry_block},
    {"SYmbol_forbid", LINK_HINT, take_symbol_forbid},
    {"SEction_forbid", LINK_HINT, take_section_forbid},
    {"Absolute_forbid", LINK_HINT, take_absolute_forbid},
    {"CHange_message", LINK_HINT, take_change_message},
    {"END", NO_VALUE, take_end},
    {"EXIt", NO_VALUE, take_exit},
#define MEANS_NOTHING(name)                                                                        \
  {                                                                                                \
    name, MEANINGLESS, NULL                                                                        \
  }
    MEANS_NOTHING("CHECK_Device"),
    MEANS_NOTHING("COmpress"),
    MEANS_NOTHING("DEBug"),
    MEANS_NOTHING("LOgo"),
    MEANS_NOTHING("MAKEUD"),
    MEANS_NOTHING("MAp"),
    MEANS_NOTHING("MEMory"),
    MEANS_NOTHING("Message"),
    MEANS_NOTHING("MSg_unused"),
    MEANS_NOTHING("NOCOmpress"),
    MEANS_NOTHING("NODEBug"),
    MEANS_NOTHING("NOLOgo"),
    MEANS_NOTHING("NOMessage"),
    MEANS_NOTHING("NOPRElink"),
    MEANS_NOTHING("SDebug"),
    MEANS_NOTHING("STACk"),
    MEANS_NOTHING("VERBOSE"),
#define NOT_SUPPORTED(name)                                                                        \
  {                                                                                                \
    name, UNSUPPORTED, NULL                                                                        \
  }
    NOT_SUPPORTED("CFI"),
    NOT_SUPPORTED("CFI_ADD_Func"),
    NOT_SUPPORTED("CFI_IGNORE_Module"),
};

static const char *full_name(const struct rlink_option *option)
{
  return format_text("-%s", lower_case(option->name));
}

static struct ccrh_span without_dash(struct ccrh_span name)
{
  return name.length && *name.start == '-' ? (struct ccrh_span){name.start + 1, name.length - 1}
                                           : name;
}

static const struct rlink_option *find_option(struct ccrh_span name)
{
  for (size_t i = 0; i < CCRH_COUNT(rlink_options); i++)
    if (is_abbreviation(without_dash(name), rlink_options[i].name))
      return &rlink_options[i];
  return NULL;
}

const char *guess_rlink_option(struct ccrh_span name)
{
  struct ccrh_guess guess = {.word = without_dash(name)};
  for (size_t i = 0; i < CCRH_COUNT(rlink_options); i++)
    if (rlink_options[i].take)
      ccrh_guess_consider(&guess, rlink_options[i].name);
  return guess.best ? format_text("-%s", lower_case(guess.best)) : NULL;
}

void refuse_unknown_option(struct ccrh_span name, const char *suggestion)
{
  if (!suggestion)
    suggestion = guess_rlink_option(name);
  report_error("unknown option '%s'%s", copy_span(name),
               suggestion ? format_text("; did you mean '%s'?", suggestion) : "");
}

static bool needs_value(const struct rlink_option *option)
{
  return option->treatment == FOR_THE_LINK || option->treatment == WITH_VALUE;
}

static void apply_option(struct rlink_parser *parser, const struct rlink_option *option,
                         const char *value)
{
  if (option->treatment == LINK_HINT && (parser->run || parser->run_has_ended)) {
    pass_over(parser->options, format_text("%s after -end", full_name(option)));
    return;
  }
  if (parser->run_has_ended && option->take && option->treatment != NO_VALUE) {
    parser->run_has_ended = false;
    parser->run = parser->options->runs.count;
    APPEND(parser->options->runs, (struct run){0});
  }
  if (option->treatment == MEANINGLESS)
    pass_over(parser->options, full_name(option));
  else if (!option->take)
    report_error("%s is not supported, and leaving it out would change the result",
                 full_name(option));
  else if (needs_value(option) && !*value)
    report_error("%s needs a value", full_name(option));
  else if ((option->treatment == NO_VALUE || option->treatment == LINK_SWITCH) && *value)
    report_error("%s takes no value", full_name(option));
  else if ((option->treatment == FOR_THE_LINK || option->treatment == LINK_SWITCH) && parser->run)
    report_error("%s stands after -end, where a run can only convert the image", full_name(option));
  else
    option->take(parser, value);
}

static void take_line(struct rlink_parser *parser, const char *line)
{
  struct ccrh_span name = {line, strcspn(line, "= \t(")};
  const char *value = line + name.length + strspn(line + name.length, " \t");
  if (*value == '=')
    value += 1 + strspn(value + 1, " \t");
  const struct rlink_option *option = find_option(name);
  if (option)
    apply_option(parser, option, value);
  else
    refuse_unknown_option(name, NULL);
}

static void take_subcommand(struct rlink_parser *parser, const char *value)
{
  const char *path = path_of(ccrh_span_of(value));
  struct ccrh_location outer_location = report_location;
  if (parser->depth == DEEPEST_SUBCOMMAND || ++parser->files > MOST_SUBCOMMANDS) {
    if (parser->depth == DEEPEST_SUBCOMMAND)
      report_error("subcommand files are nested over %d deep at %s", DEEPEST_SUBCOMMAND, path);
    else
      report_error("more than %d subcommand files are read", MOST_SUBCOMMANDS);
    parser->has_given_up = true;
    return;
  }
  response_lines lines = split_response_file(path, parser->read_file(path));
  parser->depth++;
  for (EACH(line, lines)) {
    if (parser->has_exited || parser->has_given_up || ccrh_error_count() > MOST_ERRORS)
      break;
    report_location = (struct ccrh_location){.file = path, .line = line->number};
    APPEND(parser->options->spelled, copy_text(line->text));
    take_line(parser, line->text);
  }
  report_location = outer_location;
  parser->has_exited = false;
  /* What follows on the command line belongs to the link again. */
  if (--parser->depth == 0) {
    parser->run = 0;
    parser->run_has_ended = false;
  }
}

bool take_rlink_option(struct rlink_parser *parser, struct arguments *arguments)
{
  struct ccrh_span rest = ccrh_span_of(*arguments->next);
  const struct rlink_option *option = find_option(ccrh_span_cut(&rest, '='));
  if (!option)
    return false;
  const char *written = take_argument(arguments);
  const char *value = !rest.start && needs_value(option) ? take_argument(arguments) : rest.start;
  APPEND(parser->options->spelled,
         value && !rest.start ? format_text("%s %s", written, value) : written);
  apply_option(parser, option, value ? value : "");
  parser->has_exited = false;
  return true;
}
