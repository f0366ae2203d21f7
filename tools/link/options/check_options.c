/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/check_options.h"

#include "base/report.h"
#include "base/scanner.h"

void skip_checks(struct check_options *options, const char *names)
{
  for (struct ccrh_span rest = ccrh_span_of(names); rest.start;) {
    struct ccrh_span name = ccrh_span_cut(&rest, ',');
    int position = ccrh_find_choice(name, "stack|vectors|added-calls");
    if (position < 0)
      report_error("--no-check: '%s' is not stack, vectors or added-calls", copy_span(name));
    else
      options->skipped |= 1U << position;
  }
}

const char *first_check_option(const struct check_options *options)
{
  return options->self_contained.count ? "--self-contained"
         : options->proves_stack       ? "--prove-stack"
         : options->statements.count   ? statement_options[options->statements.items[0].kind]
                                       : NULL;
}

void finish_check_options(const struct check_options *options, bool links)
{
  if (options->proves_stack && (options->skipped & CHECK_STACK))
    report_error("--prove-stack and --no-check=stack exclude each other");
  if (!links && first_check_option(options))
    report_error("%s is about a linked image, and this command makes none",
                 first_check_option(options));
}
