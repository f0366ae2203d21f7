/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operands are words between blanks, and the first two decide the form:

       (nothing), default                resets text, data and const
       NAME                              names the default sections of all three
       text|data|const default           resets one
       data|const ATTRIBUTE ["NAME"]     sets one
       ATTRIBUTE ["NAME"]                sets one; data and const also reset each other */
#include "ccrh/section_pragma.h"

#include "base/scanner.h"

#include <string.h>

static const char *const kind_names[CCRH_KINDS] = {"text", "data", "const"};

static bool is_quoted(struct ccrh_span word)
{
  return word.length && word.start[0] == '"';
}

static bool expect_end(struct ccrh_span rest, struct ccrh_problem *problem)
{
  struct ccrh_span extra = ccrh_scan_field(&rest);
  return !extra.length ||
         ccrh_complain(problem, "unexpected %qs at the end of the pragma", extra, NULL, NULL);
}

static bool check_name(struct ccrh_span name, struct ccrh_problem *problem)
{
  if (name.length > CCRH_NAME_LIMIT)
    return ccrh_complain(problem, "section name %qs is longer than the limit of 1024 characters",
                         name, NULL, NULL);
  for (size_t i = 0; i < name.length; i++)
    if (!ccrh_is_identifier_character(name.start[i]) && name.start[i] != '@' &&
        name.start[i] != '.')
      return ccrh_complain(problem,
                           "invalid character in section name %qs; use letters, digits, %<_%>, "
                           "%<@%> and %<.%>",
                           name, NULL, NULL);
  return true;
}

static bool set(struct ccrh_directive *directive, const struct ccrh_attribute *attribute,
                struct ccrh_span user, const struct ccrh_options *options,
                struct ccrh_problem *problem)
{
  for (int bss = 0; bss <= (attribute->bss_section != NULL); bss++) {
    struct ccrh_section section = {.user = user, .attribute = attribute, .bss = bss};
    const char *prefix = ccrh_reserved_prefix(&section, options->writable_constants);
    if (prefix)
      return ccrh_complain(problem,
                           "section name %qs cannot be used for %qs, because the assembler gives "
                           "names that start with %qs a type of their own; choose another name",
                           user, bss ? attribute->bss_section : attribute->section, prefix);
  }
  directive->changes[attribute->kind] = true;
  directive->settings[attribute->kind] = (struct ccrh_setting){attribute, user};
  return true;
}

static bool suggest(struct ccrh_problem *problem, const char *format, struct ccrh_span word,
                    const char *suggestion)
{
  ccrh_complain(problem, format, word, suggestion, NULL);
  problem->suggestion = suggestion;
  return false;
}

static bool unknown_attribute(struct ccrh_span word, struct ccrh_problem *problem)
{
  const char *guess = ccrh_guess_attribute(word);
  if (guess)
    return suggest(problem, "unknown section attribute %qs; did you mean %qs?", word, guess);
  return ccrh_complain(problem,
                       "unknown section attribute %qs; expected one such as %<text%>, "
                       "%<r0_disp32%> or %<const%>, or a section name alone",
                       word, NULL, NULL);
}

/* ATTRIBUTE ["NAME"], where WORD is the attribute. */
static bool parse_attribute_form(struct ccrh_span word, struct ccrh_span rest,
                                 const struct ccrh_options *options,
                                 struct ccrh_directive *directive, struct ccrh_problem *problem)
{
  const struct ccrh_attribute *attribute = ccrh_find_attribute(word);
  if (!attribute)
    return unknown_attribute(word, problem);
  struct ccrh_span name = ccrh_scan_field(&rest);
  if (name.length) {
    if (!is_quoted(name) || name.length < 2 || name.start[name.length - 1] != '"')
      return ccrh_complain(problem,
                           "section name %qs must be in double quotes after the attribute %qs",
                           name, attribute->name, NULL);
    if (name.length == 2)
      return ccrh_complain(problem, "empty section name %qs; leave it out to get %qs", name,
                           attribute->section, NULL);
    name = (struct ccrh_span){name.start + 1, name.length - 2};
  }
  return check_name(name, problem) && expect_end(rest, problem) &&
         (ccrh_option_against_definitions(attribute, options->conditions) ||
          ccrh_attribute_is_valid(attribute, options->conditions, word, problem)) &&
         set(directive, attribute, name, options, problem);
}

/* "data ATTRIBUTE" and "const ATTRIBUTE", which leave the other kinds alone. */
static bool parse_one_kind_form(enum ccrh_kind kind, struct ccrh_span rest,
                                const struct ccrh_options *options,
                                struct ccrh_directive *directive, struct ccrh_problem *problem)
{
  struct ccrh_span word = ccrh_scan_field(&rest);
  const struct ccrh_attribute *attribute = ccrh_find_attribute(word);
  if (attribute && attribute->kind != kind)
    return ccrh_complain(problem, "%qs is a %s attribute, so it cannot follow %qs", word,
                         kind_names[attribute->kind], kind_names[kind]);
  if (is_quoted(word))
    return ccrh_complain(problem, "section name %qs needs a data attribute such as %qs before it",
                         word, "r0_disp32", NULL);
  if (!attribute && kind == CCRH_CONST && !ccrh_guess_attribute(word))
    return ccrh_complain(problem,
                         "%qs is no const attribute; a section name must be in double quotes here",
                         word, NULL, NULL);
  return parse_attribute_form(word, rest, options, directive, problem);
}

static bool contains(struct ccrh_span word, const char *part)
{
  size_t length = strlen(part);
  for (size_t i = 0; i + length <= word.length; i++)
    if (word.start[i] == part[0] && memcmp(word.start + i, part, length) == 0)
      return true;
  return false;
}

/* Some pages of the manual call these attributes, but its table of sections lacks them. */
static bool is_unlisted_attribute(struct ccrh_span name)
{
  static const char *const names[] = {"ep_auto", "edata",  "edata23", "tdata",
                                      "tdata4",  "tdata5", "tdata7",  "tdata8"};
  for (size_t i = 0; i < CCRH_COUNT(names); i++)
    if (ccrh_span_is(name, names[i]))
      return true;
  return false;
}

static bool parse_name_form(struct ccrh_span name, const struct ccrh_options *options,
                            struct ccrh_directive *directive, struct ccrh_problem *problem)
{
  if (!check_name(name, problem))
    return false;
  for (enum ccrh_kind kind = 0; kind < CCRH_KINDS; kind++)
    if (!set(directive, options->defaults[kind], name, options, problem))
      return false;
  if (contains(name, "_disp")) {
    const char *guess = ccrh_guess_attribute(name);
    suggest(problem,
            guess ? "%qs is no attribute, so it is taken as a section name; did you mean %qs?"
                  : "%qs is no attribute such as %<gp_disp16%>, so it is taken as a section name",
            name, guess);
  } else if (is_unlisted_attribute(name)) {
    ccrh_complain(problem,
                  "%qs is taken as a section name, though CC-RH may take it as an attribute; to "
                  "count from ep, write one of %<ep_disp4%> to %<ep_disp23%>",
                  name, NULL, NULL);
  }
  return true;
}

bool ccrh_parse_section_pragma(const char *text, const struct ccrh_options *options,
                               struct ccrh_directive *directive, struct ccrh_problem *problem)
{
  *directive = (struct ccrh_directive){0};
  problem->format = NULL;
  struct ccrh_span after_first = ccrh_span_of(text);
  struct ccrh_span first = ccrh_scan_field(&after_first);
  struct ccrh_span after_second = after_first;
  struct ccrh_span second = ccrh_scan_field(&after_second);

  if (!first.length || ccrh_span_is(first, "default")) {
    for (enum ccrh_kind kind = 0; kind < CCRH_KINDS; kind++)
      directive->changes[kind] = true;
    return expect_end(after_first, problem);
  }
  if (is_quoted(first))
    return ccrh_complain(problem,
                         "section name %qs needs an attribute before it; drop the quotes to name "
                         "the sections of all kinds",
                         first, NULL, NULL);
  for (enum ccrh_kind kind = 0; second.length && kind < CCRH_KINDS; kind++) {
    if (!ccrh_span_is(first, kind_names[kind]))
      continue;
    if (ccrh_span_is(second, "default")) {
      directive->changes[kind] = true;
      return expect_end(after_second, problem);
    }
    if (kind == CCRH_DATA || (kind == CCRH_CONST && !is_quoted(second)))
      return parse_one_kind_form(kind, after_first, options, directive, problem);
  }
  const struct ccrh_attribute *attribute = ccrh_find_attribute(first);
  if (!attribute && !second.length)
    return parse_name_form(first, options, directive, problem);
  if (attribute && attribute->kind != CCRH_TEXT)
    directive->changes[CCRH_DATA] = directive->changes[CCRH_CONST] = true;
  return parse_attribute_form(first, after_first, options, directive, problem);
}

bool ccrh_parse_pmodule_pragma(const char *text, unsigned *core, struct ccrh_problem *problem)
{
  struct ccrh_span rest = ccrh_span_of(text), word = ccrh_scan_field(&rest);
  *core = ccrh_parse_core(word);
  if (*core == CCRH_NO_CORE)
    return ccrh_complain(problem,
                         word.length ? "%qs is no core; expected %<pm0%> to %<pm255%>, or %<cmn%>"
                                     : "missing core; expected %<pm0%> to %<pm255%>, or %<cmn%>",
                         word, NULL, NULL);
  return expect_end(rest, problem);
}
