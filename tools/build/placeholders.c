/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/placeholders.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/scanner.h"

#include <stdlib.h>
#include <string.h>

static const char *value_of(const struct reading *reading, const struct project *project,
                            const char *name)
{
  const struct project *main_project = reading->main ? reading->main : project;
  const struct {
    const char *names, *value;
  } known[] = {{"buildmodename", project->mode},
               {"projectname", project->name},
               {"projectdir", project->folder},
               {"mainprojectname|activeprojectname", main_project->name},
               {"mainprojectdir|activeprojectdir", main_project->folder}};
  for (size_t i = 0; i < CCRH_COUNT(known); i++)
    if (ccrh_find_choice(ccrh_span_of(name), known[i].names) >= 0)
      return known[i].value;
  return getenv(name);
}

const char *expand_placeholders(const struct reading *reading, const struct project *project,
                                const char *text)
{
  static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
  VECTOR(char) result = {0};
  while (*text) {
    size_t length = *text == '%' ? strspn(text + 1, LETTERS) : 0;
    if (!length || text[1 + length] != '%') {
      APPEND(result, *text++);
      continue;
    }
    const char *name = copy_span((struct ccrh_span){text + 1, length});
    const char *value = value_of(reading, project, name);
    if (!value)
      report_error(
          "the placeholder %%%s%% has no value here; set an environment variable of that name",
          name);
    for (; value && *value; value++)
      APPEND(result, *value);
    text += length + 2;
  }
  APPEND(result, '\0');
  return result.items;
}
