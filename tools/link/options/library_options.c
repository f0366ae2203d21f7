/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/library_options.h"

#include "base/report.h"
#include "base/spelling.h"

#include <string.h>

bool take_product_form(struct rlink_parser *parser, const char *value)
{
  struct ccrh_span kind = ccrh_span_of(value), form = ccrh_span_cut(&kind, '=');
  enum product product = is_abbreviation(form, "Library")    ? PRODUCT_LIBRARY
                         : is_abbreviation(form, "Relocate") ? PRODUCT_RELOCATABLE
                         : is_abbreviation(form, "Object")   ? PRODUCT_OBJECT
                                                             : PRODUCT_IMAGE;
  if (product == PRODUCT_IMAGE)
    return false;
  if (parser->run)
    report_error("-form=%s stands after -end, where a run can only convert the image", value);
  else if (kind.start && (product != PRODUCT_LIBRARY ||
                          !(is_abbreviation(kind, "U") || is_abbreviation(kind, "S"))))
    report_error("-form: '%s' is not library=u or library=s", value);
  else
    parser->options->product = product;
  return true;
}

/* Commas separate items, except within the parentheses of FILE(MODULE,...). */
void take_replace(struct rlink_parser *parser, const char *value)
{
  for (const char *rest = value; *rest; rest += *rest == ',') {
    struct ccrh_span file = {rest, strcspn(rest, ",(")}, modules = {0};
    rest += file.length;
    if (*rest == '(') {
      modules = (struct ccrh_span){rest + 1, strcspn(rest + 1, ")")};
      rest += 1 + modules.length;
      if (*rest != ')' || (rest[1] && rest[1] != ',')) {
        report_error("-replace: '%s' is not a list of FILE and FILE(MODULE,...)", value);
        return;
      }
      rest++;
    }
    do
      APPEND(parser->options->library.replacements,
             (struct name_pair){
                 path_of(file),
                 modules.start ? copy_span(ccrh_span_trim(ccrh_span_cut(&modules, ','))) : NULL});
    while (modules.start);
  }
}

void take_extract(struct rlink_parser *parser, const char *value)
{
  for (struct ccrh_span rest = ccrh_span_of(value); rest.start;)
    APPEND(parser->options->library.extracted,
           copy_span(ccrh_span_trim(ccrh_span_cut(&rest, ','))));
}

void take_strip(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->library.strips = true;
}

void take_duplicate_modules(struct rlink_parser *parser, const char *value)
{
  (void)value;
  parser->options->library.allows_duplicates = true;
}

void finish_library_options(struct link_options *options)
{
  const struct library_options *library = &options->library;
  enum product product = options->product;
  if (library->replacements.count && (product != PRODUCT_LIBRARY || library->extracted.count))
    report_error("-replace needs -form=library, and no -extract");
  if (library->extracted.count && product == PRODUCT_IMAGE)
    report_error("-extract needs -form=object, -form=relocate or -form=library");
  if (product == PRODUCT_OBJECT && !library->extracted.count)
    report_error("-form=object needs -extract, which names the module");
  if (library->strips && product != PRODUCT_LIBRARY)
    report_error("-strip needs -form=library; for an image, use the compiler's strip -g");
  /* Changes to the inputs are made before the library is. */
  struct requests of_sections = options->requests;
  of_sections.raw_files.count = of_sections.renames.count = of_sections.library_renames.count =
      of_sections.deletes.count = 0;
  if (product != PRODUCT_IMAGE && first_link_request(&of_sections))
    report_error("%s works only in the final link, so it does not go with this -form",
                 first_link_request(&of_sections));

  if (product != PRODUCT_IMAGE && (options->script || options->offsets || options->runs.count > 1))
    report_error("a library or an object has no script and no image, so --script, --offsets and "
                 "-end do not go with this -form");
}
