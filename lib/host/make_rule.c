/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/make_rule.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/option_paths.h"
#include "host/output_files.h"

#include <string.h>

bool take_dependency_option(struct dependency_options *options, const char *word)
{
  if (same_text(word, "-MM") || same_text(word, "-MMD")) {
    options->is_wanted = true;
    options->is_alone = same_text(word, "-MM");
  } else if (same_text(word, "-MP")) {
    options->has_empty_rules = true;
  } else if (starts_with(word, "-MF=")) {
    options->file = path_from_windows(word + strlen("-MF="));
  } else if (starts_with(word, "-MT=")) {
    APPEND(options->targets, word + strlen("-MT="));
  } else {
    return false;
  }
  return true;
}

static void write_name(FILE *file, const char *name)
{
  if (strpbrk(name, "\n;=|"))
    report_fatal("a rule for make cannot hold the name %s; rename the file", name);
  for (; *name; name++) {
    if (strchr(" \t#:$", *name))
      fputc(*name == '$' ? '$' : '\\', file);
    fputc(*name, file);
  }
}

void write_make_rule(const struct dependency_options *options, const char *path, const char *target,
                     const word_list *inputs)
{
  FILE *file = create_file(path);
  /* As in GCC, a target that the user names is already in make's notation. */
  for (EACH(name, options->targets))
    fprintf(file, "%s%s", name == options->targets.items ? "" : " ", *name);
  if (!options->targets.count)
    write_name(file, target);
  fputc(':', file);
  for (EACH(input, *inputs)) {
    fputs(input == inputs->items ? " " : " \\\n ", file);
    write_name(file, *input);
  }
  fputc('\n', file);
  for (size_t i = 1; options->has_empty_rules && i < inputs->count; i++) {
    write_name(file, inputs->items[i]);
    fputs(":\n", file);
  }
  close_file(file, path);
}
