/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operands of "#pragma section" and "#pragma pmodule". The first byte chooses the options. */
#include "problem.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "ccrh/section_choice.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool choose_options(unsigned bits, struct ccrh_options *options)
{
  static const char *const choices[] = {"Xep=fix", "r4=none",        "pid",
                                        "stuff",   "Xmulti_level=1", "Xsection=data=gp_disp23"};
  struct ccrh_problem problem;
  *options = (struct ccrh_options){
      .pic = bits & 0x40, .pirod = bits & 0x40, .writable_constants = bits & 0x80};
  for (size_t i = 0; i < CCRH_COUNT(choices); i++)
    if ((bits & (1U << i)) && !ccrh_parse_option(options, choices[i], &problem))
      abort();
  return ccrh_finish_options(options, &problem);
}

static bool is_same_text(struct ccrh_span a, struct ccrh_span b)
{
  return a.length == b.length && (!a.length || memcmp(a.start, b.start, a.length) == 0);
}

/* A name is safe in assembly, and lto1 and the tools can read all its parts back. */
static void check_name(const struct ccrh_section *section)
{
  char name[CCRH_SECTION_NAME_SIZE];
  ccrh_format_section(section, name);
  assert(!name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@.")]);
  assert(!strchr("0123456789", name[0]));

  struct ccrh_section back;
  assert(ccrh_parse_section(name, &back));
  assert(back.attribute == section->attribute && back.bss == section->bss);
  assert(back.stuffed == section->stuffed && back.core == section->core);
  if (section->user.length && strchr("0123456789", section->user.start[0]))
    back.user = (struct ccrh_span){back.user.start + 1, back.user.length - 1};
  assert(is_same_text(back.user, section->user));
}

static void check_sections(const struct ccrh_options *options, struct ccrh_setting setting)
{
  enum ccrh_kind kind = setting.attribute->kind;
  for (int initialised = 0; initialised <= 1; initialised++)
    for (unsigned alignment = 0; alignment <= (kind == CCRH_TEXT ? 0 : 2); alignment++) {
      struct ccrh_section section =
          ccrh_place(options, (struct ccrh_object){kind, initialised, alignment}, setting,
                     options->multi_level && initialised ? CCRH_LAST_CORE : CCRH_NO_CORE);
      check_name(&section);
      assert(!section.user.length || !ccrh_reserved_prefix(&section, options->writable_constants));
    }
}

/* The form that names the kind, the attribute and the name means the same as any other. */
static void check_spelled_out(const struct ccrh_options *options, struct ccrh_setting setting)
{
  static const char *const kinds[CCRH_KINDS] = {"", "data", "const"};
  enum ccrh_kind kind = setting.attribute->kind;
  const char *quote = setting.user.length ? "\"" : "";
  char text[CCRH_NAME_LIMIT + 32];
  snprintf(text, sizeof text, "%s %s %s%.*s%s", kinds[kind], setting.attribute->name, quote,
           (int)setting.user.length, setting.user.length ? setting.user.start : "", quote);
  struct ccrh_directive again;
  struct ccrh_problem problem;
  assert(ccrh_parse_section_pragma(text, options, &again, &problem) && !problem.format);
  for (enum ccrh_kind other = 0; other < CCRH_KINDS; other++)
    assert(again.changes[other] == (other == kind));
  assert(again.settings[kind].attribute == setting.attribute);
  assert(is_same_text(again.settings[kind].user, setting.user));
}

static void check_section_pragma(const char *text, const struct ccrh_options *options)
{
  struct ccrh_directive directive;
  struct ccrh_problem problem;
  bool accepted = ccrh_parse_section_pragma(text, options, &directive, &problem);
  if (!accepted || problem.format) {
    check_problem(&problem);
    assert(lies_within(problem.culprit, text));
    assert(!problem.suggestion || ccrh_find_attribute(ccrh_span_of(problem.suggestion)));
  }
  if (!accepted)
    return;
  assert(directive.changes[CCRH_TEXT] || directive.changes[CCRH_DATA] ||
         directive.changes[CCRH_CONST]);
  for (enum ccrh_kind kind = 0; kind < CCRH_KINDS; kind++) {
    struct ccrh_setting setting = directive.settings[kind];
    if (!setting.attribute)
      continue;
    assert(directive.changes[kind] && setting.attribute->kind == kind);
    assert(!(setting.attribute->needs & ~options->conditions));
    assert(setting.user.length <= CCRH_NAME_LIMIT);
    assert(!setting.user.length || lies_within(setting.user, text));
    check_sections(options, setting);
    check_spelled_out(options, setting);
  }
}

/* Exactly the 257 spellings are accepted. */
static void check_pmodule_pragma(const char *text)
{
  char word[8] = "", extra, spelling[16];
  bool is_one_word = sscanf(text, "%7s %c", word, &extra) == 1;
  unsigned long number = strtoul(word + 2, NULL, 10);
  snprintf(spelling, sizeof spelling, "pm%u", (unsigned)number);
  unsigned expected = CCRH_NO_CORE, core;
  if (is_one_word && strcmp(word, "cmn") == 0)
    expected = CCRH_COMMON_CORE;
  else if (is_one_word && strcmp(word, spelling) == 0 && number <= 255)
    expected = CCRH_FIRST_CORE + (unsigned)number;

  struct ccrh_problem problem;
  if (ccrh_parse_pmodule_pragma(text, &core, &problem)) {
    assert(core == expected && core != CCRH_NO_CORE);
  } else {
    assert(expected == CCRH_NO_CORE && lies_within(problem.culprit, text));
    check_problem(&problem);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  struct ccrh_options options;
  if (!size || !choose_options(data[0], &options))
    return 0;
  char *text = strndup((const char *)data + 1, size - 1);
  check_section_pragma(text, &options);
  check_pmodule_pragma(text);
  free(text);
  return 0;
}
