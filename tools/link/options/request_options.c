/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/request_options.h"

#include "base/numbers.h"
#include "base/report.h"
#include "base/spelling.h"
#include "host/option_paths.h"

#include <string.h>
#include <strings.h>

enum { GREATEST_RAW_ALIGNMENT = 32 };

static const char *trimmed(struct ccrh_span text)
{
  return copy_span(ccrh_span_trim(text));
}

static const char *without_quotes(struct ccrh_span text)
{
  text = ccrh_span_trim(text);
  char *result = allocate(text.length + 1), *end = result;
  for (size_t i = 0; i < text.length; i++)
    if (text.start[i] != '"')
      *end++ = text.start[i];
  return result;
}

word_list split_items(const char *value, const char *separators)
{
  word_list items = {0};
  const char *last_closing = strrchr(value, ')');
  bool is_quoted = false, is_enclosed = false;
  for (const char *start = value;; value++) {
    is_quoted ^= *value == '"';
    if (!is_quoted && (*value == '(' || *value == ')'))
      is_enclosed = last_closing && value < last_closing && *value == '(';
    if (*value && (is_quoted || is_enclosed || !strchr(separators, *value)))
      continue;
    const char *item = without_quotes((struct ccrh_span){start, (size_t)(value - start)});
    if (*item)
      APPEND(items, item);
    if (!*value)
      return items;
    start = value + 1;
  }
}

bool split_parentheses(const char *item, const char **head, const char **inside)
{
  const char *opening = strrchr(item, '('), *end = item + strlen(item);
  if (!opening || end[-1] != ')')
    return false;
  *head = trimmed((struct ccrh_span){item, (size_t)(opening - item)});
  *inside = trimmed((struct ccrh_span){opening + 1, (size_t)(end - opening) - 2});
  return true;
}

static bool is_name(const char *text)
{
  return *text && !strpbrk(text, " \t,=()");
}

static bool read_raw_file(const char *item, struct raw_file *raw)
{
  const char *inside;
  if (!split_parentheses(item, &raw->path, &inside) || !*raw->path)
    return false;
  raw->path = path_from_windows(raw->path);
  struct ccrh_span symbol = ccrh_span_of(inside), attribute = ccrh_span_cut(&symbol, ',');
  struct ccrh_span alignment = ccrh_span_cut(&attribute, '/');
  raw->section = trimmed(ccrh_span_cut(&alignment, ':'));
  raw->symbol = symbol.start ? trimmed(symbol) : NULL;
  if (attribute.start && strcasecmp(trimmed(attribute), "code") == 0)
    raw->attribute = RAW_CODE;
  else if (attribute.start && strcasecmp(trimmed(attribute), "data") == 0)
    raw->attribute = RAW_DATA;
  else if (attribute.start)
    return false;
  if (alignment.start && !parse_size(trimmed(alignment), &raw->alignment))
    return false;
  return is_name(raw->section) && (!raw->symbol || is_name(raw->symbol)) && raw->alignment &&
         raw->alignment <= GREATEST_RAW_ALIGNMENT && !(raw->alignment & (raw->alignment - 1));
}

void take_binary(struct rlink_parser *parser, const char *value)
{
  word_list items = split_items(value, ",");
  for (EACH(item, items)) {
    struct raw_file raw = {.alignment = 1};
    if (read_raw_file(*item, &raw))
      APPEND(parser->options->requests.raw_files, raw);
    else
      report_error("-binary: '%s' is not FILE(SECTION[:ALIGNMENT][/CODE|DATA][,SYMBOL]), with an "
                   "alignment of 1, 2, 4, 8, 16 or 32",
                   *item);
  }
}

enum name_form { NAMES, PAIRS };

static bool read_chosen_names(const char *item, enum name_form form, chosen_name_list *list)
{
  const char *file, *inside;
  if (!split_parentheses(item, &file, &inside))
    return false;
  for (struct ccrh_span rest = ccrh_span_of(inside); rest.start;) {
    struct ccrh_span new_name = ccrh_span_cut(&rest, ',');
    const char *name = trimmed(ccrh_span_cut(&new_name, '='));
    if (!is_name(name) || (form == PAIRS) != (new_name.start != NULL) ||
        (new_name.start && !is_name(trimmed(new_name))))
      return false;
    APPEND(*list, (struct chosen_name){*file ? path_from_windows(file) : NULL, name,
                                       new_name.start ? trimmed(new_name) : NULL});
  }
  return true;
}

static void take_chosen_names(const char *option, const char *value, enum name_form form,
                              chosen_name_list *list)
{
  word_list items = split_items(value, ",");
  for (EACH(item, items))
    if (!read_chosen_names(*item, form, list))
      report_error("%s: '%s' is not [FILE](%s,...)", option, *item,
                   form == PAIRS ? "OLD=NEW" : "NAME");
}

void take_rename(struct rlink_parser *parser, const char *value)
{
  take_chosen_names("-rename", value, PAIRS, &parser->options->requests.renames);
}

void take_lib_rename(struct rlink_parser *parser, const char *value)
{
  take_chosen_names("-lib_rename", value, PAIRS, &parser->options->requests.library_renames);
}

void take_delete(struct rlink_parser *parser, const char *value)
{
  word_list items = split_items(value, ",");
  for (EACH(item, items))
    if (strpbrk(*item, "()"))
      take_chosen_names("-delete", *item, NAMES, &parser->options->requests.deletes);
    else
      APPEND(parser->options->library.deleted, *item);
}

void take_section_forbid(struct rlink_parser *parser, const char *value)
{
  take_chosen_names("-section_forbid", value, NAMES, &parser->options->requests.spared_sections);
}

static void take_names(const char *value, word_list *names)
{
  word_list items = split_items(value, ",");
  add_list(names, &items);
}

void take_aligned_section(struct rlink_parser *parser, const char *value)
{
  take_names(value, &parser->options->requests.aligned_sections);
}

void take_reserve_prefetch_area(struct rlink_parser *parser, const char *value)
{
  parser->options->requests.reserves_prefetch = true;
  take_names(value, &parser->options->requests.prefetched_sections);
}

void take_symbol_forbid(struct rlink_parser *parser, const char *value)
{
  take_names(value, &parser->options->requests.spared_symbols);
}

void take_absolute_forbid(struct rlink_parser *parser, const char *value)
{
  word_list items = split_items(value, ",");
  for (EACH(item, items)) {
    struct ccrh_span rest = ccrh_span_of(*item);
    uint32_t address, size = 0;
    if (parse_hexadecimal(ccrh_span_cut(&rest, '+'), &address) &&
        (!rest.start || parse_hexadecimal(rest, &size)))
      APPEND(parser->options->requests.spared_addresses,
             (struct address_span){address, (uint64_t)address + size - (size != 0)});
    else
      report_error("-absolute_forbid: '%s' is not ADDRESS[+SIZE], in hexadecimal", *item);
  }
}

void take_optimize(struct rlink_parser *parser, const char *value)
{
  parser->options->requests.mentions_optimize = true;
  parser->options->requests.optimizes =
      !*value || is_abbreviation(ccrh_span_of(value), "SYmbol_delete");
  if (!parser->options->requests.optimizes)
    report_warning("-optimize takes only symbol_delete, so '%s' has no effect", value);
}

void take_nooptimize(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->requests.mentions_optimize = true;
  parser->options->requests.optimizes = false;
}

void take_allow_optimize_entry_block(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->requests.optimizes_entry_block = true;
}

void take_hide(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->requests.hides_locals = true;
}

void take_padding(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->requests.pads = true;
}

void take_overrun_fetch(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->requests.guards_overrun = true;
}

static bool read_message_number(struct ccrh_span text, uint32_t *number)
{
  return parse_size(trimmed(text), number) && *number <= LAST_WARNING_NUMBER;
}

/* Each item is LEVEL, LEVEL=RANGE, or one more RANGE for the level before. */
static bool read_message_change(const char *item, int *level)
{
  static const char *const levels[] = {[CCRH_SEVERITY_NOTE] = "Information",
                                       [CCRH_SEVERITY_WARNING] = "Warning",
                                       [CCRH_SEVERITY_ERROR] = "Error"};
  struct ccrh_span rest = ccrh_span_of(item), range = rest;
  struct ccrh_span word = ccrh_span_trim(ccrh_span_cut(&rest, '='));
  for (size_t i = 0; i < CCRH_COUNT(levels); i++)
    if (is_abbreviation(word, levels[i])) {
      *level = (int)i;
      range = rest;
    }
  uint32_t first = 0, last = LAST_WARNING_NUMBER;
  if (range.start) {
    if (*level < 0 || !read_message_number(ccrh_span_cut(&range, '-'), &first))
      return false;
    last = first;
    if (range.start && (!read_message_number(range, &last) || last < first))
      return false;
  }
  regrade_warnings(first, last, (enum ccrh_severity) * level);
  return true;
}

void take_change_message(struct rlink_parser *parser, const char *value)
{
  (void)parser;
  word_list items = split_items(value, ",");
  int level = -1;
  for (EACH(item, items))
    if (!read_message_change(*item, &level))
      report_error("-change_message: '%s' is not information, warning or error, with "
                   "[=NUMBER[-NUMBER],...] of four digits",
                   *item);
}

void check_requests(const struct link_options *options)
{
  const struct requests *requests = &options->requests;
  bool has_modules = options->product == PRODUCT_LIBRARY || options->library.extracted.count;
  if (options->library.deleted.count && !has_modules)
    report_error("-delete=%s names a module, which needs -form=library; for a symbol write "
                 "-delete=(%s)",
                 options->library.deleted.items[0], options->library.deleted.items[0]);
  if (has_modules && (requests->raw_files.count || requests->library_renames.count))
    report_error("-binary and -lib_rename are for a link, and not for the modules of a library");
  if (options->product != PRODUCT_IMAGE && requests->hides_locals)
    report_error("-hide is supported only for an image");
  if ((options->script || options->offsets) &&
      (requests->raw_files.count || requests->renames.count || requests->library_renames.count ||
       requests->deletes.count))
    report_error("-binary, -rename, -lib_rename and -delete change the inputs, which --script and "
                 "--offsets cannot do; apply them first, with -form=relocate");
}
