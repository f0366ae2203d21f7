/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/list_options.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/spelling.h"

#include <string.h>
#include <strings.h>

/* The capitals are the shortest abbreviation. Parts of 0 are not written. */
static const struct {
  const char *name;
  unsigned parts;
} items[] = {
    {"SYmbol", SHOW_SYMBOL},
    {"Reference", SHOW_REFERENCE},
    {"SEction", SHOW_SECTION},
    {"Xreference", SHOW_XREFERENCE},
    {"Total_size", SHOW_TOTAL_SIZE},
    {"RELOCATION_ATTRIBUTE", SHOW_ATTRIBUTE},
    {"STRUCT", 0},
    {"CFI", 0},
    {"ALL", SHOW_SYMBOL | SHOW_REFERENCE | SHOW_SECTION | SHOW_XREFERENCE | SHOW_TOTAL_SIZE}};

void take_show(struct rlink_parser *parser, const char *value)
{
  if (parser->run)
    APPEND(parser->options->passed_over, "-show after -end");
  else
    APPEND(parser->options->show_values, *value ? value : "symbol,reference,section");
}

void take_total_size(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->prints_total_size = true;
}

void take_map_format(struct link_options *options, const char *value)
{
  options->has_rlink_map = same_text(value, "rlink");
  if (!options->has_rlink_map && !same_text(value, "ld"))
    report_error("--map takes ld or rlink, not '%s'", value);
}

static void show_item(struct link_options *options, struct ccrh_span word)
{
  for (size_t i = 0; i < CCRH_COUNT(items); i++)
    if (is_abbreviation(word, items[i].name)) {
      options->shown |= items[i].parts;
      if (!items[i].parts)
        APPEND(options->passed_over, format_text("-show=%s", lower_case(items[i].name)));
      return;
    }
  report_error("-show takes symbol, reference, xreference, total_size, relocation_attribute, "
               "section or all, not '%s'",
               copy_span(word));
}

void finish_list_options(struct link_options *options)
{
  bool has_rlink_list = options->has_rlink_map || options->product == PRODUCT_LIBRARY;
  if (options->show_values.count && !has_rlink_list) {
    APPEND(options->passed_over, "-show");
    return;
  }
  for (EACH(value, options->show_values))
    for (struct ccrh_span rest = ccrh_span_of(*value); rest.start;)
      show_item(options, ccrh_span_trim(ccrh_span_cut(&rest, ',')));
}
