/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Editors read compile_commands.json with clang, which does not know CC-RH's options. So it has the
   flags that ccrh prints for them. */
#include "build/build_files.h"

#include "base/report.h"
#include "host/command.h"
#include "host/files.h"
#include "host/json.h"

struct editor_flags {
  const word_list *options;
  word_list flags;
};

static word_list ask_for_flags(const char *commands, const word_list *options)
{
  word_list question = {0};
  ADD_WORDS(&question, join_path(commands, "ccrh"), "--print-editor-flags");
  add_list(&question, options);
  /* If ccrh refuses an option, the build says so. */
  return lines_printed_by(question);
}

static void put_entry(FILE *out, const struct plan *plan, const struct compile_step *step,
                      const word_list *flags)
{
  fputs("\n  {\"directory\": ", out);
  put_json_string(out, plan->out);
  fputs(", \"file\": ", out);
  put_json_string(out, step->source);
  fputs(",\n   \"arguments\": [\"clang\"", out);
  for (EACH(flag, *flags)) {
    fputs(", ", out);
    put_json_string(out, *flag);
  }
  fputs(", \"-c\", ", out);
  put_json_string(out, step->source);
  fputs("]}", out);
}

void write_compile_commands(const struct plan *plan, const char *commands)
{
  VECTOR(struct editor_flags) known = {0};
  struct new_file file;
  start_file(&file);
  const char *separator = "[";
  for (EACH(step, plan->compilations)) {
    if (!step->is_c)
      continue;
    size_t number = 0;
    while (number < known.count && known.items[number].options != step->options)
      number++;
    if (number == known.count)
      APPEND(known, (struct editor_flags){step->options, ask_for_flags(commands, step->options)});
    fputs(separator, file.out);
    put_entry(file.out, plan, step, &known.items[number].flags);
    separator = ",";
  }
  fputs(known.count ? "\n]\n" : "[]\n", file.out);
  finish_file(&file, plan, "compile_commands.json");
}
