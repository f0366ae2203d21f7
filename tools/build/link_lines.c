/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/link_lines.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/spelling.h"
#include "build/paths.h"
#include "host/files.h"
#include "host/option_paths.h"
#include "host/response_file.h"

#include <string.h>

enum { DEEPEST_FILE = 16 };

/* A line as rlink reads it: a name, with or without its dash, and then "=" or a blank. */
static const char *value_if(const char *line, const char *option)
{
  line += *line == '-';
  struct ccrh_span name = {line, strcspn(line, "= \t")};
  return is_abbreviation(name, option) ? line + name.length + strspn(line + name.length, "= \t")
                                       : NULL;
}

struct path_item {
  const char *path, *tail; /* the tail is what belongs to it: "(SECTION)" or "=RANGE" */
};

/* Takes one item of a list. SEPARATORS count outside quotes and parentheses. */
static struct path_item take_item(const char **rest, const char *separators)
{
  const char *next = *rest;
  char *path = allocate(strlen(next) + 1), *end = path;
  for (bool is_quoted = false;
       *next && (is_quoted || !(strchr(separators, *next) || strchr("(=", *next))); next++)
    if (*next == '"')
      is_quoted = !is_quoted;
    else
      *end++ = *next;
  const char *tail = next;
  for (int depth = 0; *next && (depth > 0 || !strchr(separators, *next)); next++)
    depth += (*next == '(') - (*next == ')');
  *rest = next + strspn(next, ", \t");
  return (struct path_item){path, copy_span((struct ccrh_span){tail, (size_t)(next - tail)})};
}

static const char *quoted(const char *path)
{
  if (strpbrk(path, "\"\n\\"))
    report_error(
        "the path %s has a quote, a backslash or a line break, which rlink's options cannot hold",
        path);
  return format_text("\"%s\"", path);
}

static void expand_files(const struct plan *plan, const struct project *project, const char *line,
                         unsigned depth, word_list *lines)
{
  const char *value = value_if(line, "SUbcommand");
  if (!value) {
    APPEND(*lines, line);
  } else if (depth == DEEPEST_FILE) {
    report_fatal("subcommand files are nested over %d deep", DEEPEST_FILE);
  } else {
    const char *path = locate_path(plan->drives, project->folder, take_item(&value, "").path);
    response_lines own = split_response_file(path, read_response_file(path));
    for (EACH(next, own))
      if (!value_if(next->text, "EXIt"))
        expand_files(plan, project, next->text, depth + 1, lines);
  }
}

static const char *move_outputs(struct plan *plan, struct link_step *link, const char *value,
                                const char **first)
{
  word_list items = {0};
  while (*value) {
    struct path_item item = take_item(&value, ",");
    const char *path = move_output(plan, link, item.path);
    APPEND(link->outputs, path);
    APPEND(items, format_text("%s%s", quoted(path), item.tail));
    *first = *first ? *first : item.path;
  }
  const char *text = "";
  for (EACH(item, items))
    text = format_text("%s%s%s", text, *text ? "," : "", *item);
  return text;
}

word_list move_link_outputs(struct plan *plan, struct link_step *link)
{
  word_list written = {0}, lines = {0};
  for (EACH(line, link->project->link_lines))
    expand_files(plan, link->project, *line, 0, &written);
  const char *product = NULL, *value;
  bool has_symbols = false, has_map = false, has_ended = false;
  for (EACH(line, written)) {
    has_symbols |= value_if(*line, "FSymbol") != NULL;
    has_ended |= value_if(*line, "END") != NULL;
    link->is_library |= (value = value_if(*line, "FOrm")) && strchr("LlRr", *value);
    if ((value = value_if(*line, "OUtput")))
      APPEND(lines, format_text("-output=%s", move_outputs(plan, link, value, &product)));
    else if ((value = value_if(*line, "LISt")) && *value && !has_ended)
      APPEND(lines, format_text("-list=%s", move_outputs(plan, link, value, &(const char *){""})));
    else
      APPEND(lines, *line);
    has_map |= value_if(*line, "LISt") && !has_ended && !*value_if(*line, "LISt");
  }
  if (!product) {
    report_error("the project's options for rlink name no -output");
    return lines;
  }
  link->product = find_input(plan, link->project, product, NULL);
  product = path_from_windows(product);
  if (has_map && !link->is_library)
    APPEND(link->outputs, move_output(plan, link, with_extension(product, ".map")));
  if (has_symbols)
    APPEND(link->outputs,
           link->symbol_file = move_output(plan, link, with_extension(product, ".fsy")));
  return lines;
}

static bool is_own_output(const struct link_step *link, const char *path)
{
  for (EACH(output, link->outputs))
    if (same_text(*output, path))
      return true;
  return false;
}

/* A name with a wildcard or without its extension is left for rlink to complete. */
static void add_input(const struct plan *plan, struct link_step *link, const char *option,
                      struct path_item item)
{
  bool exists = false, is_standard = strstr(lower_case(item.path), "v850e3v5");
  const char *path = is_standard ? path_from_windows(item.path)
                                 : find_input(plan, link->project, item.path, &exists);
  if (exists && !is_own_output(link, path))
    APPEND(link->inputs, path);
  else if (!exists && !is_standard && strchr(last_part(path), '.') && !strpbrk(path, "*?("))
    report_error("the file %s, which the link needs, is missing", item.path);
  APPEND(link->lines, format_text("-%s=%s%s", lower_case(option), quoted(path), item.tail));
}

void move_link_inputs(const struct plan *plan, struct link_step *link, const word_list *lines)
{
  static const char *const options[] = {"Input", "LIBrary", "Binary"};
  word_list symbols = link->lines;
  link->lines = (word_list){0};
  for (EACH(line, *lines)) {
    const char *value = NULL, *option = NULL;
    for (size_t i = 0; !value && i < CCRH_COUNT(options); i++)
      value = value_if(*line, option = options[i]);
    /* The objects of .fsy files follow the project's own. */
    if (!value || option != options[0]) {
      add_list(&link->lines, &symbols);
      symbols.count = 0;
    }
    if (strpbrk(*line, "\r\n"))
      report_error("an option for rlink has a line break: %s", *line);
    else if (!value)
      APPEND(link->lines, *line);
    while (value && *value)
      add_input(plan, link, option, take_item(&value, option == options[0] ? ", \t" : ","));
  }
}
