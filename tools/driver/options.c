/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "driver/options.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/scanner.h"
#include "base/spelling.h"

#include <assert.h>
#include <string.h>

static const struct option_row *first_row(const char *name)
{
  for (const struct option_row *row = option_table; row->name; row++)
    if (same_text(row->name, name))
      return row;
  return NULL;
}

static const struct setting *last_setting(const struct driver_options *options, const char *name)
{
  assert(first_row(name));
  for (size_t i = options->settings.count; i--;)
    if (same_text(options->settings.items[i].row->name, name))
      return &options->settings.items[i];
  return NULL;
}

bool is_given(const struct driver_options *options, const char *name)
{
  return last_setting(options, name) != NULL;
}

const char *option_value(const struct driver_options *options, const char *name)
{
  const struct setting *setting = last_setting(options, name);
  return setting ? setting->value : NULL;
}

word_list option_values(const struct driver_options *options, const char *name)
{
  assert(first_row(name));
  word_list values = {0};
  for (EACH(setting, options->settings))
    if (setting->value && same_text(setting->row->name, name))
      APPEND(values, setting->value);
  return values;
}

bool has_value(const struct driver_options *options, const char *name, const char *value)
{
  word_list values = option_values(options, name);
  for (EACH(given, values))
    if (same_text(*given, value))
      return true;
  return false;
}

static bool is_capital(char letter)
{
  return letter >= 'A' && letter <= 'Z';
}

static bool has_joined_value(const struct option_row *row)
{
  return is_capital(*row->values);
}

const char *spell_setting(const struct setting *setting)
{
  const struct option_row *row = setting->row;
  if (!setting->value)
    return row->name;
  return format_text("%s%s%s", row->name, has_joined_value(row) ? "" : "=", setting->value);
}

static bool fits_choice(const char *value, struct ccrh_span choice)
{
  uint32_t number;
  struct ccrh_problem problem;
  if (ccrh_span_is(choice, "N"))
    return ccrh_parse_number(ccrh_span_of(value), &number, &problem);
  if (is_capital(*choice.start))
    return true;
  /* The word may have a value of its own. */
  struct ccrh_span word = ccrh_span_cut(&choice, '[');
  return ccrh_span_is(word, choice.start ? copy_span((struct ccrh_span){value, strcspn(value, "=")})
                                         : value);
}

static bool fits_row(const char *value, const struct option_row *row)
{
  if (!value)
    return !*row->values || *row->values == '[';
  if (!*value || !*row->values)
    return false;
  const char *first = row->values + strspn(row->values, "[=");
  for (struct ccrh_span rest = {first, strcspn(first, "]")}; rest.start;)
    if (fits_choice(value, ccrh_span_cut(&rest, '|')))
      return true;
  return false;
}

static void refuse_value(const struct option_row *first, const char *value)
{
  word_list forms = {0};
  for (const struct option_row *row = first; row->name; row++)
    if (same_text(row->name, first->name))
      APPEND(forms, format_text("%s%s", row->name, row->values));
  if (!*first->values)
    report_error("%s takes no value", first->name);
  else if (value && *value)
    report_error("bad value '%s' for %s; write %s", value, first->name, join_words(&forms));
  else
    report_error("%s needs a value, with no blank before it; write %s", first->name,
                 join_words(&forms));
}

static void refuse_name(const char *word, const char *name)
{
  struct ccrh_guess guess = {.word = ccrh_span_of(name)};
  /* A guess is slow, and a file that holds no options at all has an error for each word. */
  for (const struct option_row *row = option_table; row->name && !ccrh_error_count(); row++)
    ccrh_guess_consider(&guess, row->name);
  if (guess.best)
    report_error("unknown option '%s'; did you mean %s?", word, guess.best);
  else
    report_error("unknown option '%s'; 'ccrh -h' lists the options", word);
}

static bool replaces(const struct option_row *later, const struct option_row *earlier)
{
  if (later->traits & earlier->traits & (STAGE | LEVEL))
    return true;
  if ((later->traits & LEVEL) && (earlier->traits & LEVEL_ITEM))
    return true;
  return same_text(later->name, earlier->name);
}

static void add_setting(struct driver_options *options, struct setting setting)
{
  const struct option_row *row = setting.row;
  if (!(row->traits & (REPEATS | LIST))) {
    size_t kept = 0;
    for (EACH(earlier, options->settings))
      if (!replaces(row, earlier->row))
        options->settings.items[kept++] = *earlier;
      else if (earlier->row != row && (earlier->row->traits & (STAGE | LEVEL)))
        report_warning("%s overrides %s", row->name, earlier->row->name);
    options->settings.count = kept;
  }
  APPEND(options->settings, setting);
}

static bool is_made_of(const char *name, const char *extra)
{
  if (!*name || (*name >= '0' && *name <= '9'))
    return false;
  while (*name && (ccrh_is_identifier_character(*name) || strchr(extra, *name)))
    name++;
  return !*name;
}

static bool is_fixed_macro(const char *name)
{
  static const char *const names[] = {"__LINE__", "__FILE__", "__DATE__",
                                      "__TIME__", "__CCRH__", "__CCRH"};
  for (size_t i = 0; i < CCRH_COUNT(names); i++)
    if (same_text(name, names[i]))
      return true;
  return false;
}

/* Whether it may be set. */
static bool check_macro(const struct macro *macro, const char *option)
{
  if (!is_made_of(macro->name, "$@.~"))
    return report_error("%s: '%s' cannot be the name of a macro; a comma starts a new name", option,
                        macro->name);
  if (!macro->is_for_c)
    report_warning("%s%s: C cannot have this name, so only assembly files get it", option,
                   macro->name);
  if (!is_fixed_macro(macro->name))
    return true;
  if (!macro->value)
    report_error("-U%s: this macro cannot be undefined", macro->name);
  else if (!starts_with(macro->name, "__CCRH") || !same_text(macro->value, "1"))
    report_warning("-D%s is ignored: this macro cannot be redefined", macro->name);
  return false;
}

static void set_macro(struct driver_options *options, const char *option, const char *text)
{
  struct macro macro = {.name = text};
  if (same_text(option, "-D")) {
    struct ccrh_span rest = ccrh_span_of(text);
    macro.name = copy_span(ccrh_span_cut(&rest, '='));
    macro.value = rest.start ? rest.start : "1";
  }
  macro.is_for_c = is_made_of(macro.name, "$");
  if (!check_macro(&macro, option))
    return;
  struct macro *slot = table_get(&options->macros_by_name, macro.name);
  if (!slot) {
    slot = allocate(sizeof *slot);
    table_put(&options->macros_by_name, macro.name, slot);
    APPEND(options->macros, slot);
  }
  *slot = macro;
}

static void take_value(struct driver_options *options, const struct option_row *first,
                       const char *value)
{
  const struct option_row *row = first;
  while (row->name && !(same_text(row->name, first->name) && fits_row(value, row)))
    row++;
  if (!row->name)
    refuse_value(first, value);
  else if (value && (same_text(row->name, "-D") || same_text(row->name, "-U")))
    set_macro(options, row->name, value);
  else
    add_setting(options, (struct setting){row, value});
}

static void take_option(struct driver_options *options, const char *word)
{
  const struct option_row *row = first_row(copy_span((struct ccrh_span){word, word[1] ? 2 : 1}));
  struct ccrh_span value = ccrh_span_of(word);
  if (row && has_joined_value(row)) {
    value = ccrh_span_of(word + strlen(row->name));
  } else {
    const char *name = copy_span(ccrh_span_cut(&value, '='));
    if (!(row = first_row(name))) {
      refuse_name(word, name);
      return;
    }
  }
  if (!value.start || !(row->traits & LIST)) {
    take_value(options, row, value.start);
    return;
  }
  /* A list may end in a comma, as a generated one often does. */
  do
    take_value(options, row, copy_span(ccrh_span_cut(&value, ',')));
  while (value.start && value.length);
}

static void take_word(struct driver_options *options, const char *word)
{
  if (same_text(word, "-O"))
    take_option(options, "-Osize");
  else if (starts_with(word, "-O"))
    for (struct ccrh_span rest = ccrh_span_of(word + strlen("-O")); rest.start;)
      take_option(options, format_text("-O%s", copy_span(ccrh_span_cut(&rest, ','))));
  /* CMake's module for Renesas leaves out the -D in the flags of its release builds. */
  else if (same_text(word, "NDEBUG"))
    take_option(options, "-DNDEBUG");
  else if (*word == '-')
    take_option(options, word);
  else if (*word)
    APPEND(options->inputs, word);
}

/* CC-RH itself ignores these for another core, or without an FPU. */
static bool is_without_effect(const struct driver_options *options, const char *word)
{
  if (same_text(word, "-Xpatch=syncp"))
    return !has_value(options, "-Xcpu", "g3m");
  if (same_text(word, "-Xpatch=br_jr"))
    return !has_value(options, "-Xcpu", "g3kh");
  return !options->uses_fpu &&
         (same_text(word, "-Xround=zero") || same_text(word, "-Xunordered_cmpf") ||
          starts_with(word, "-Xuse_fp16"));
}

static void explain_settings(const struct driver_options *options)
{
  for (EACH(setting, options->settings)) {
    const char *word = spell_setting(setting);
    if (setting->row->treatment == REFUSED && !is_without_effect(options, word))
      report_error("%s is not supported. %s", word, setting->row->text);
    else if (setting->row->traits & WARNS)
      report_warning("%s: %s", word, setting->row->text);
  }
}

/* The plugin's own parser finds bad attributes and conflicts, once for all the files. */
static void settle_plugin_options(struct driver_options *options)
{
  word_list *words = &options->plugin_options;
  ADD_WORDS(words, "predefine", "abi=ccrh", "asm=renesas", "access=short", "compact");
  if (is_given(options, "-Xfar_jump"))
    APPEND(*words, "Xcall_jump=32");
  else if (is_given(options, "-Xcall_jump"))
    APPEND(*words, format_text("Xcall_jump=%s", option_value(options, "-Xcall_jump")));
  else
    APPEND(*words, "Xcall_jump=22");
  for (EACH(setting, options->settings))
    if (setting->row->traits & TO_PLUGIN)
      APPEND(*words, spell_setting(setting) + strlen("-"));
    else if (starts_with(setting->row->name, "-Xstack_protector"))
      APPEND(*words, setting->value ? format_text("guard=%s", setting->value) : "guard");

  struct ccrh_problem problem;
  for (EACH(word, *words))
    if (!ccrh_parse_option(&options->plugin, *word, &problem))
      ccrh_report(CCRH_SEVERITY_ERROR, report_location, &problem);
  if (!ccrh_finish_options(&options->plugin, &problem))
    ccrh_report(CCRH_SEVERITY_ERROR, report_location, &problem);
}

enum request find_request(const word_list *words)
{
  for (EACH(word, *words))
    /* CMake asks with the small letter. */
    if (same_text(*word, "-V") || same_text(*word, "-v") || same_text(*word, "--version"))
      return WANTS_VERSION;
    else if (same_text(*word, "-h") || same_text(*word, "--help"))
      return WANTS_HELP;
  return WANTS_BUILD;
}

static bool has_level(const struct driver_options *options)
{
  for (EACH(setting, options->settings))
    if (setting->row->traits & LEVEL)
      return true;
  return false;
}

struct driver_options parse_driver_options(const word_list *words)
{
  struct driver_options options = {0};
  take_word(&options, "-Xcpu=g3m");
  for (EACH(word, *words))
    take_word(&options, *word);
  /* Not through add_setting, where a level cancels the items before it. */
  if (!has_level(&options))
    APPEND(options.settings, (struct setting){first_row("-Odefault"), NULL});
  options.uses_fpu =
      !has_value(&options, "-Xcpu", "g3k") && !has_value(&options, "-Xfloat", "soft");
  if (is_given(&options, "-M") && is_given(&options, "-MM"))
    report_error("-M and -MM cannot be used together");
  explain_settings(&options);
  settle_plugin_options(&options);
  return options;
}
