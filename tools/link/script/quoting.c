/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/script/quoting.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/version.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"

const char *script_string(const char *text)
{
  /* ld has no escapes. */
  for (const char *letter = text; *letter; letter++)
    if (*letter == '"' || *letter == '\\' || iscntrl((unsigned char)*letter)) {
      report_error("'%s' cannot be written in a linker script: it has a double quote, a backslash "
                   "or a control character",
                   text);
      return "\"\"";
    }
  return format_text("\"%s\"", text);
}

/* Whether WORD needs no quotes. None of ld's keywords has a dot or starts with an underscore. */
static bool is_plain(const char *word, const char *characters)
{
  return !word[strspn(word, characters)] && !isdigit((unsigned char)*word) &&
         (*word == '_' || strchr(word, '.'));
}

const char *script_name(const char *name)
{
  if (!*name || same_text(name, ".") || same_text(name, "/DISCARD/"))
    report_error("'%s' cannot be a name in a linker script", name);
  return is_plain(name, PLAIN_CHARACTERS) ? name : script_string(name);
}

static const char *escape_wildcards(struct ccrh_span text)
{
  char *result = allocate(3 * text.length + 1), *end = result;
  for (size_t i = 0; i < text.length; i++)
    end += sprintf(end, strchr("*?[", text.start[i]) ? "[%c]" : "%c", text.start[i]);
  return result;
}

static const char *pattern_word(const char *pattern)
{
  return is_plain(pattern, PLAIN_CHARACTERS "*?[]!") ? pattern : script_string(pattern);
}

const char *exact_pattern(const char *name)
{
  return pattern_word(escape_wildcards(ccrh_span_of(name)));
}

/* [!...] for the characters in IS_MEMBER. Brackets take ] only first, and - only last. */
static const char *any_character_but(const bool is_member[UCHAR_MAX + 1])
{
  char set[UCHAR_MAX + 2] = "", *end = set;
  for (int letter = 1; letter <= UCHAR_MAX; letter++)
    if (is_member[letter] && letter != ']' && letter != '-')
      *end++ = (char)letter;
  return format_text("[!%s%s%s]", is_member[']'] ? "]" : "", set, is_member['-'] ? "-" : "");
}

/* ld's patterns cannot exclude a section's name, so spell out everything else. NAMES all start with
   STEM. Add STEM itself unless it is one of them, and STEM followed by a character that continues
   none of them; then do the same for each longer stem. All of .a* but .ab is .a .a[!b]* .ab?* */
static void add_patterns(word_list *patterns, struct ccrh_span stem, const word_list *names)
{
  bool follows[UCHAR_MAX + 1] = {false};
  bool any_follows = false;
  for (EACH(name, *names)) {
    follows[(unsigned char)(*name)[stem.length]] = true;
    any_follows |= (*name)[stem.length] != '\0';
  }
  const char *text = escape_wildcards(stem);
  if (!follows[0])
    APPEND(*patterns, pattern_word(text));
  APPEND(*patterns,
         pattern_word(format_text("%s%s*", text, any_follows ? any_character_but(follows) : "?")));
  for (int letter = 1; letter <= UCHAR_MAX; letter++) {
    word_list branch = {0};
    for (EACH(name, *names))
      if (follows[letter] && (unsigned char)(*name)[stem.length] == letter)
        APPEND(branch, *name);
    if (branch.count)
      add_patterns(patterns, (struct ccrh_span){branch.items[0], stem.length + 1}, &branch);
  }
}

word_list patterns_except(const char *prefix, const word_list *exceptions)
{
  word_list patterns = {0}, names = {0};
  for (EACH(name, *exceptions))
    if (starts_with(*name, prefix))
      APPEND(names, *name);
  if (names.count)
    add_patterns(&patterns, ccrh_span_of(prefix), &names);
  else
    APPEND(patterns, format_text("%s*", prefix));
  return patterns;
}

void write_script_heading(FILE *out)
{
  fputs("/* SPDX-License-Identifier: 0BSD */\n"
        "/* " SCRIPT_SIGNATURE " " CCRH_VERSION
        ". Write it again whenever the objects change. */\n",
        out);
}
