/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/compiler_flags.h"

#include "base/c_string.h"
#include "base/report.h"

#include <string.h>

/* An entry of LIST that ends in * is a prefix. */
static bool is_one_of(const char *word, const char *const *list)
{
  for (; *list; list++) {
    size_t length = strcspn(*list, "*");
    if (strncmp(word, *list, length) == 0 && ((*list)[length] || !word[length]))
      return true;
  }
  return false;
}

#define IS_ONE_OF(word, ...) is_one_of(word, (const char *const[]){__VA_ARGS__, NULL})

/* Whether WORD gives ld's option NAME a VALUE. Long options take one dash or two. */
static bool sets(const word_list *earlier, const char *word, const char *name, const char **value)
{
  const char *previous = earlier->count ? earlier->items[earlier->count - 1] : "";
  if (*previous == '-' && same_text(previous + strspn(previous, "-"), name)) {
    *value = word;
    return true;
  }
  size_t dashes = strspn(word, "-");
  if (!dashes || !starts_with(word + dashes, name))
    return false;
  const char *rest = word + dashes + strlen(name);
  *value = rest + (*rest == '=');
  return *rest == '=' || (!name[1] && dashes == 1 && *rest);
}

/* These flags can ask for an archive member, which ld cannot fetch for itself. */
static void note_symbols(struct link_options *options, const char *word)
{
  const word_list *flags = &options->linker_flags;
  const char *value;
  if (sets(flags, word, "undefined", &value) || sets(flags, word, "require-defined", &value) ||
      (!IS_ONE_OF(word, "-undefined*", "-unique*", "-unresolved-*") &&
       sets(flags, word, "u", &value)))
    APPEND(options->required_symbols, value);
  else if (sets(flags, word, "wrap", &value))
    APPEND(options->wrapped_symbols, value);
  else if (sets(flags, word, "entry", &value) || sets(flags, word, "e", &value))
    APPEND(options->flag_symbols, value);
  else if (sets(flags, word, "defsym", &value))
    for (value += strcspn(value, "="); *value;) {
      size_t length = strcspn(++value, " \"+-*/%&|^~!<>=?:(),");
      APPEND(options->flag_symbols, copy_span((struct ccrh_span){value, length}));
      value += length;
    }
}

/* ccrh-link reorders the inputs and groups the archives itself. So the flags whose meaning depends
   on their position, such as --whole-archive, are noted here and not passed on. */
static void take_linker_word(struct link_options *options, const char *word)
{
  note_symbols(options, word);
  if (IS_ONE_OF(word, "--whole-archive", "--no-whole-archive"))
    options->whole_archive = same_text(word, "--whole-archive");
  else if (IS_ONE_OF(word, "-T*", "--script*", "--section-start*"))
    report_error("'%s' would compete with -start; a build with its own script needs only --offsets",
                 word);
  else if (IS_ONE_OF(word, "--noinhibit-exec", "-r", "--relocatable", "-s", "--strip-all"))
    report_error("'%s' cannot be passed on: the image could not be checked", word);
  else if (!IS_ONE_OF(word, "--start-group", "--end-group", "-(", "-)"))
    APPEND(options->linker_flags, word);
}

/* Of -L, -l and -u, whose value is joined to them or follows. */
static void take_search_flag(struct link_options *options, char letter, const char *value)
{
  if (!value) {
    report_error("-%c needs a value", letter);
  } else if (letter == 'L') {
    APPEND(options->library_folders, value);
  } else if (letter == 'l') {
    APPEND(options->inputs,
           (struct input){INPUT_SEARCHED_LIBRARY, value, options->whole_archive, false});
  } else {
    take_linker_word(options, "-u");
    take_linker_word(options, value);
  }
}

/* The flags that concern only the linker are kept apart, since the LTO step must not see them. */
static bool take_link_flag(struct link_options *options, struct arguments *arguments)
{
  const char *flag = *arguments->next;
  if (starts_with(flag, "-Wl,")) {
    for (struct ccrh_span rest = ccrh_span_of(take_argument(arguments) + 4); rest.start;)
      take_linker_word(options, copy_span(ccrh_span_cut(&rest, ',')));
  } else if (same_text(flag, "-Xlinker") && arguments->next + 1 < arguments->end) {
    arguments->next++;
    take_linker_word(options, take_argument(arguments));
  } else if (IS_ONE_OF(flag, "--gc-sections", "--print-gc-sections", "-T*", "-r", "-s")) {
    take_linker_word(options, take_argument(arguments));
  } else if (IS_ONE_OF(flag, "-L*", "-l*", "-u*")) {
    arguments->next++;
    take_search_flag(options, flag[1], flag[2] ? flag + 2 : take_argument(arguments));
  } else {
    options->no_default_libraries |= IS_ONE_OF(flag, "-nostdlib", "-nodefaultlibs", "-nolibc");
    return false;
  }
  return true;
}

bool take_compiler_flag(struct link_options *options, struct arguments *arguments)
{
  if (take_link_flag(options, arguments))
    return true;
  const char *flag = *arguments->next;
  if (!IS_ONE_OF(flag, "-f*", "-m*", "-O*", "-g*", "-W*", "-D*", "-U*", "-I*", "-B*", "-std=*",
                 "-specs=*", "--specs=*", "--sysroot=*", "--param*", "-nostdlib", "-nodefaultlibs",
                 "-nolibc", "-nostartfiles", "-static", "-pipe", "-pedantic*", "-save-temps*", "-v",
                 "-w"))
    return false;
  APPEND(options->compiler_flags, take_argument(arguments));
  if (IS_ONE_OF(flag, "-D", "-U", "-I", "-B", "--param")) {
    if (arguments->next == arguments->end)
      report_error("%s needs a value", flag);
    else
      APPEND(options->compiler_flags, take_argument(arguments));
  }
  return true;
}

void take_compiler(struct link_options *options, const char *command)
{
  word_list words = split_command(command);
  if (!words.count) {
    report_error("--cc names no compiler");
    return;
  }
  options->compiler = (word_list){0};
  for (struct arguments rest = {words.items, words.items + words.count}; rest.next < rest.end;)
    if (!options->compiler.count || !take_link_flag(options, &rest))
      APPEND(options->compiler, take_argument(&rest));
}
