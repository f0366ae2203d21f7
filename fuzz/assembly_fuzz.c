/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first line of the input is ccrh-as's command line, split at tabs; a first source called
   "body" is translated as a part of a C function. Then comes the source, and after a form feed the
   contents of every include.

   Whatever they hold, the translation is plain statements, and a refusal has a located message. */
#include "as/options.h"
#include "base/c_string.h"
#include "base/scanner.h"
#include "quiet_console.h"

#include "problem.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool check_message(const struct ccrh_sink *sink, const struct ccrh_diagnostic *diagnostic)
{
  struct ccrh_problem problem = {.format = diagnostic->format};
  for (size_t i = 0; i < CCRH_PROBLEM_WORDS; i++)
    snprintf(problem.words[i], sizeof problem.words[i], "%s",
             diagnostic->words[i] && *diagnostic->words[i] ? diagnostic->words[i] : "?");
  check_problem(&problem);
  assert(diagnostic->severity != CCRH_SEVERITY_FATAL && diagnostic->location.file);
  assert((diagnostic->location.line && diagnostic->location.column) ||
         strstr(diagnostic->format, "NUL bytes"));
  return sink->errors < MOST_ERRORS;
}

static bool read_file(void *context, struct ccrh_span name, const char *includer,
                      struct ccrh_source *file, struct ccrh_problem *problem)
{
  const struct ccrh_span *contents = context;
  assert(name.length && includer);
  *file = (struct ccrh_source){copy_span(name), *contents};
  return contents->start || ccrh_complain(problem, "cannot find %qs", name, NULL, NULL);
}

static void check_directive(const char *statement)
{
  static const char known[] = ".section|.popsection|.balign|.byte|.hword|.long|.ascii|"
                              ".asciz|.skip|.org|.set|.global|.hidden|.weak|.reloc|.file|.loc";
  struct ccrh_span word = {statement, strcspn(statement, " \t\n")};
  assert(*statement != '.' || ccrh_find_choice(word, known) >= 0);
}

/* Reads a line as GNU as does: strings and comments must end in it, and nothing outside them may
   start a statement or a comment. Returns the next line. */
static const char *check_line(const char *next, bool is_body)
{
  const char *end = strchr(next, '\n');
  assert(end);
  if (!is_body && starts_with(next, "\t.pushsection " CCRH_NOTE_SECTION ",\"\",%note\n"))
    return end + 1;
  if (*next == '\t')
    check_directive(next + 1);
  for (; next < end; next++) {
    if (*next == '"') {
      for (next++; *next != '"'; next += *next == '\\' ? 2 : 1)
        assert(next < end && (is_body ? !strchr(";#'%\\", *next) : *next >= ' ' && *next <= '~'));
    } else if (starts_with(next, "/*")) {
      assert(!is_body && strstr(next + 2, "*/") == end - 2);
      break;
    } else {
      assert(!strchr(";#'%\\/", *next));
      assert((*next >= ' ' && *next <= '~') || *next == '\t' ||
             (is_body && *next > 0 && *next <= CCRH_GLOBAL_START));
    }
  }
  return end + 1;
}

static void translate(struct ccrh_source source, const struct ccrh_assembly_options *options)
{
  static struct ccrh_sink sink;
  sink = (struct ccrh_sink){.show = check_message};
  ccrh_use_sink(&sink);
  struct ccrh_assembly assembly;
  bool is_translated = ccrh_translate_assembly(source, options, &assembly);
  assert(is_translated == !sink.errors && is_translated == !!assembly.text);
  for (const char *line = assembly.text; line && *line;)
    line = check_line(line, options->is_body);
}

/* These would end the process, or open a file that the input names. */
static bool reaches_outside(const char *word)
{
  return *word == '@' || starts_with(word, "-Xerror_file") ||
         ccrh_find_choice(ccrh_span_of(word), "-h|-v|--help|--version") >= 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  open_quiet_console();

  struct ccrh_span rest = {size ? (const char *)data : "", size};
  VECTOR(char *) words = {0};
  APPEND(words, copy_text("ccrh-as"));
  for (struct ccrh_span line = ccrh_span_cut(&rest, '\n'); line.start;) {
    char *word = copy_span(ccrh_span_cut(&line, '\t'));
    if (!reaches_outside(word))
      APPEND(words, word);
  }
  struct as_options options;
  read_as_options((int)words.count, words.items, &options);
  if (!ccrh_error_count() && rest.start) {
    struct ccrh_source source = {options.sources.items[0], ccrh_span_cut(&rest, '\f')};
    struct ccrh_assembly_options *wishes = &options.assembly;
    if (same_text(source.name, "body")) {
      wishes->is_body = true;
      wishes->has_line_numbers = false;
    } else {
      wishes->is_readable = options.translates_only;
      wishes->read_file = read_file;
      wishes->context = &rest;
    }
    translate(source, wishes);
  }
  release_memory();
  return 0;
}
