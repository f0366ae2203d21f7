/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/settings.h"

#include "base/c_string.h"
#include "base/report.h"
#include "build/placeholders.h"

#include <string.h>

void add_setting(struct settings *settings, const char *name, const struct element *element,
                 size_t mode)
{
  const char *dash = strrchr(name, '-');
  bool is_standard = dash && same_text(dash + 1, "DefaultValue");
  if (!dash || (!is_standard && !same_text(dash + 1, format_text("%zu", mode))))
    return;
  const char *key = copy_span((struct ccrh_span){name, (size_t)(dash - name)});
  struct setting *setting = table_get(&settings->by_key, key);
  if (!setting) {
    setting = allocate(sizeof *setting);
    setting->key = key;
    table_put(&settings->by_key, key, setting);
    APPEND(settings->list, setting);
  }
  *(is_standard ? &setting->standard : &setting->chosen) = element;
}

static const struct element *element_of(const struct settings *settings, const char *key)
{
  const struct setting *setting = table_get(&settings->by_key, key);
  if (setting)
    return setting->chosen ? setting->chosen : setting->standard;
  return settings->fallback ? element_of(settings->fallback, key) : NULL;
}

const char *setting_text(const struct settings *settings, const char *key)
{
  const struct element *element = element_of(settings, key);
  return element ? element->text : "";
}

bool is_setting_on(const struct settings *settings, const char *key)
{
  const char *text = setting_text(settings, key);
  return *text && !same_text(text, "False") && !same_text(text, "None");
}

static void point_at(const struct setting_context *context, const struct settings *settings,
                     const char *key)
{
  const struct element *element = element_of(settings, key);
  report_location =
      (struct ccrh_location){.file = context->project->file, .line = element ? element->line : 0};
}

static word_list lines_of(const char *text)
{
  word_list lines = {0};
  for (const char *start = text; *(start += strspn(start, " \t\r\n"));) {
    struct ccrh_span line = {start, strcspn(start, "\r\n")};
    APPEND(lines, copy_span(ccrh_span_trim(line)));
    start += line.length;
  }
  return lines;
}

word_list setting_lines(const struct setting_context *context, const struct settings *settings,
                        const char *key)
{
  point_at(context, settings, key);
  word_list lines = lines_of(
      expand_placeholders(context->reading, context->project, setting_text(settings, key)));
  report_location = (struct ccrh_location){0};
  return lines;
}

void refuse_setting(const struct setting_context *context, const struct settings *settings,
                    const char *key)
{
  const char *text = setting_text(settings, key);
  point_at(context, settings, key);
  report_error("the setting %s has the value '%.*s', which is not understood and could change the "
               "image; build the project's .rcpe file, in which CS+ spells the options out",
               key, (int)strcspn(text, "\r\n"), text);
  report_location = (struct ccrh_location){0};
}

static bool add_choice(const char *text, const char *meaning, word_list *options)
{
  for (struct ccrh_span rest = ccrh_span_of(meaning); rest.start;) {
    struct ccrh_span option = ccrh_span_cut(&rest, '|');
    if (!ccrh_span_is(ccrh_span_cut(&option, '='), text))
      continue;
    if (option.length)
      APPEND(*options, copy_span(option));
    return true;
  }
  return false;
}

static void note_commands(const struct setting_context *context, const struct settings *settings,
                          const char *key, bool is_before)
{
  word_list lines = lines_of(setting_text(settings, key));
  for (EACH(line, lines)) {
    bool is_known = false;
    for (EACH(command, context->project->commands))
      is_known |= same_text(command->setting, key) && same_text(command->text, *line);
    if (!is_known)
      APPEND(context->project->commands, (struct user_command){key, *line, is_before});
  }
}

/* Whether the value is understood. */
static bool apply_rule(const struct setting_context *context, const struct settings *settings,
                       const char *key, const char *prefix, const char *meaning, bool is_for_rlink,
                       word_list *options)
{
  const char *text = setting_text(settings, key), *other = strchr(meaning, '@');
  size_t length = strlen(meaning);
  if (*meaning == '<' || *meaning == '>') {
    note_commands(context, settings, key, *meaning == '<');
  } else if (meaning[length - 1] == '*' || other) {
    if (other && !same_text(text, "True"))
      return false;
    word_list lines =
        setting_lines(context, settings, other ? format_text("%s%s", prefix, other + 1) : key);
    for (EACH(line, lines))
      if (length == 1)
        split_arguments(*line, is_for_rlink, options);
      else
        APPEND(*options,
               format_text("%.*s%s", (int)(other ? (size_t)(other - meaning) : length - 1), meaning,
                           *line));
  } else {
    return add_choice(text, *meaning == '-' ? format_text("True=%s", meaning) : meaning, options);
  }
  return true;
}

void apply_settings(const struct setting_context *context, const struct settings *settings,
                    const char *prefix, const struct setting_rule *rules, bool is_for_rlink,
                    word_list *options)
{
  struct table ruled = {0};
  for (const struct setting_rule *rule = rules; rule->keys; rule++)
    for (struct ccrh_span rest = ccrh_span_of(rule->keys); rest.start;) {
      const char *name = copy_span(ccrh_span_cut(&rest, '|'));
      const char *key = *name == '/' ? name + 1 : format_text("%s%s", prefix, name);
      table_put(&ruled, key, (void *)rule);
      if (*rule->meaning && is_setting_on(settings, key) &&
          !apply_rule(context, settings, key, prefix, rule->meaning, is_for_rlink, options))
        refuse_setting(context, settings, key);
    }
  for (EACH(next, settings->list)) {
    const struct setting *setting = *next;
    if (setting->chosen && !table_get(&ruled, setting->key) &&
        !starts_with(setting->key, "TimeTag") && is_setting_on(settings, setting->key) &&
        !(setting->standard && same_text(setting->standard->text, setting->chosen->text)))
      refuse_setting(context, settings, setting->key);
  }
}
