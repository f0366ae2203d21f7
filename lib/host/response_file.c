/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "host/response_file.h"

#include "base/c_string.h"
#include "base/report.h"
#include "host/option_paths.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static word_list paths_read;

struct ccrh_span read_response_file(const char *path)
{
  path = resolve_windows_path(path);
  APPEND(paths_read, path);
  static char buffer[(MOST_RESPONSE_MIB << 20) + 1];
  static size_t total;
  FILE *file = fopen(path, "rb");
  struct ccrh_span contents = {buffer, file ? fread(buffer, 1, sizeof buffer, file) : 0};
  total += contents.length;
  if (!file || ferror(file)) {
    report_error("cannot read %s: %s", path, strerror(errno));
    contents.length = 0;
  } else if (total >= sizeof buffer) {
    report_error("%s takes the subcommand files past %d MiB", path, MOST_RESPONSE_MIB);
    contents.length = 0;
  }
  if (file)
    fclose(file);
  return contents;
}

const word_list *response_files_read(void)
{
  return &paths_read;
}

/* Takes a line and its end off REST. */
static struct ccrh_span take_line(const char **rest)
{
  struct ccrh_span line = {*rest, strcspn(*rest, "\r\n")};
  *rest += line.length;
  *rest += strspn(*rest, "\r");
  *rest += **rest == '\n';
  return line;
}

/* False when a quote is left open. */
static bool drop_comment(struct ccrh_span *line)
{
  bool is_quoted = false;
  for (size_t i = 0; i < line->length; i++) {
    is_quoted ^= line->start[i] == '"';
    if (line->start[i] == ';' && !is_quoted)
      line->length = i;
  }
  return !is_quoted;
}

/* A copy without the byte order mark. Empty after an error. */
static const char *text_of(const char *path, struct ccrh_span contents)
{
  const char *text = copy_span(contents);
  if (strlen(text) == contents.length)
    return text + (starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
  report_error("%s holds NUL bytes, as UTF-16 does; save it as UTF-8 or ASCII", path);
  return "";
}

response_lines split_response_file(const char *path, struct ccrh_span contents)
{
  response_lines lines = {0};
  const char *rest = text_of(path, contents);

  char *text = allocate(contents.length + 1);
  size_t length = 0;
  for (unsigned number = 1; *rest; number++) {
    struct ccrh_span line = take_line(&rest);
    if (!drop_comment(&line)) {
      report_error("%s:%u: a quote is not closed", path, number);
      continue;
    }
    line = ccrh_span_trim(line);
    if (!line.length)
      continue;
    if (!length)
      APPEND(lines, (struct response_line){text, number});
    bool continues = line.start[line.length - 1] == '&';
    memcpy(text + length, line.start, line.length - continues);
    length += line.length - continues;
    if (!continues) {
      text += length + 1;
      length = 0;
    } else if (!length) {
      lines.count--;
    }
  }
  return lines;
}

/* Null when a quote is left open. */
static const char *take_word(struct ccrh_span *line)
{
  const char *next = line->start, *end = next + line->length, *start = next;
  bool is_quoted = false;
  for (; next < end && (is_quoted || !strchr(" \t", *next)); next++)
    if (*next == '^' && next + 1 < end)
      next++;
    else
      is_quoted ^= *next == '"';
  *line = ccrh_span_trim((struct ccrh_span){next, (size_t)(end - next)});
  char *word = allocate((size_t)(next - start) + 1), *out = word;
  for (; start < next; start++)
    if (*start == '^' && start + 1 < next)
      *out++ = *++start;
    else if (*start != '"')
      *out++ = *start;
  return is_quoted ? NULL : word;
}

static void add_option_word(word_list *words, const char *word, unsigned depth)
{
  enum { MOST_DEPTH = 16, MOST_FILES = 1024 };
  if (*word != '@') {
    APPEND(*words, word);
    return;
  }
  if (depth == MOST_DEPTH || paths_read.count == MOST_FILES)
    report_fatal(
        "with %s, the option files pass the limit of %d levels or %d files; one may name itself",
        word, MOST_DEPTH, MOST_FILES);
  const char *path = path_from_windows(word + 1), *rest = text_of(path, read_response_file(path));
  for (unsigned number = 1; *rest; number++) {
    struct ccrh_span line = ccrh_span_trim(take_line(&rest));
    if (line.length && *line.start == '#')
      continue;
    while (line.length)
      if ((word = take_word(&line)))
        add_option_word(words, word, depth + 1);
      else
        report_error("%s:%u: a quote is not closed", path, number);
  }
}

word_list expand_option_files(int argc, char **argv)
{
  word_list words = {0};
  for (int i = 1; i < argc; i++)
    add_option_word(&words, argv[i], 0);
  return words;
}

word_list expand_link_files(int argc, char **argv)
{
  word_list words = {0};
  for (int i = 1; i < argc; i++)
    if (*argv[i] != '@' || same_text(argv[i - 1], "-o") || access(argv[i], F_OK) == 0)
      APPEND(words, argv[i]);
    else
      add_option_word(&words, argv[i], 0);
  return words;
}
