/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ninja, rather than make, since it can spell any name, and builds again when a command changes. */
#include "build/build_files.h"

#include "base/report.h"
#include "host/console.h"
#include "host/files.h"

#include <string.h>

static const char RULES[] = "rule compile\n"
                            "  command = $ccrh $options -c $in -o$out -MMD -MF=$out.d\n"
                            "  depfile = $out.d\n"
                            "  deps = gcc\n"
                            "  description = $in\n"
                            "\n"
                            "rule link\n"
                            "  command = $rlink -subcommand=$in\n"
                            "  description = $product\n";

static void put_escaped(FILE *out, const char *text, const char *special)
{
  if (strpbrk(text, "\r\n"))
    report_error("'%s' has a line break, which a build file cannot hold", text);
  for (; *text; text++)
    if (*text == '|' && strchr(special, ':'))
      fputs("${bar}", out);
    else
      fprintf(out, "%s%c", strchr(special, *text) ? "$" : "", *text);
}

static void put_path(FILE *out, const char *path)
{
  fputc(' ', out);
  put_escaped(out, path, "$ :");
}

/* One word of a shell command. */
static void put_word(FILE *out, const char *word)
{
  static const char PLAIN[] =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=/.,@:";
  const char *quote = *word && !word[strspn(word, PLAIN)] ? "" : "'";
  fputs(quote, out);
  for (struct ccrh_span rest = ccrh_span_of(word); rest.start;) {
    put_escaped(out, copy_span(ccrh_span_cut(&rest, '\'')), "$");
    fputs(rest.start ? "'\\''" : quote, out);
  }
}

static void put_compilations(FILE *out, const struct plan *plan, const char *compiler)
{
  VECTOR(const word_list *) sets = {0};
  for (EACH(step, plan->compilations)) {
    size_t number = 0;
    while (number < sets.count && sets.items[number] != step->options)
      number++;
    if (number == sets.count) {
      APPEND(sets, step->options);
      fprintf(out, "\noptions%zu =", number + 1);
      for (EACH(option, *step->options)) {
        fputs(" $\n    ", out);
        put_word(out, *option);
      }
      fputs("\n\n", out);
    }
    fputs("build", out);
    put_path(out, step->object);
    fputs(": compile", out);
    put_path(out, step->source);
    fputs(" |", out);
    put_path(out, compiler);
    fprintf(out, "\n  options = $options%zu\n", number + 1);
  }
}

static void put_link(FILE *out, const struct link_step *link, const char *linker)
{
  fputs("\nbuild", out);
  for (EACH(output, link->outputs))
    put_path(out, *output);
  fputs(": link", out);
  put_path(out, link->subcommand_file);
  fputs(" |", out);
  put_path(out, linker);
  for (EACH(input, link->inputs)) {
    fputs(" $\n   ", out);
    put_path(out, *input);
  }
  fputs("\n  product = ", out);
  put_escaped(out, link->product, "$");
  fputc('\n', out);
}

void write_ninja_file(const struct plan *plan, const char *commands)
{
  struct new_file file;
  start_file(&file);
  const char *compiler = join_path(commands, "ccrh"), *linker = join_path(commands, "rlink");
  fputs(
      "# Written by ccrh-build. To build without it, run ninja in this folder.\n\nbar = |\nccrh = ",
      file.out);
  put_word(file.out, compiler);
  fputs("\nrlink = ", file.out);
  put_word(file.out, linker);
  fprintf(file.out, "\n\n%s", RULES);
  put_compilations(file.out, plan, compiler);
  for (EACH(link, plan->links))
    put_link(file.out, link, linker);
  stop_after_errors();
  finish_file(&file, plan, NINJA_FILE);
}
