/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "as/options.h"

#include "base/c_string.h"
#include "base/report.h"
#include "base/scanner.h"
#include "base/version.h"
#include "host/console.h"
#include "host/option_paths.h"
#include "host/response_file.h"
#include "isa/registers.h"
#include "host/arguments.h"

#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: ccrh-as [OPTIONS] FILE.asm...\n"
    "Assembles Renesas RH850 assembly, through GNU as. It takes the options of asrh.\n"
    "\n"
    "  -o FILE, -Xobj_path=DIR  the output; by default NAME.obj in the current folder\n"
    "  -S                       write GNU assembly instead, by default to NAME.s\n"
    "  -DNAME[=N],... -UNAME    define or undefine a constant\n"
    "  -IDIR,...                where $include looks\n"
    "  -g                       line numbers for the debugger\n"
    "  -Xcpu=CORE               g3m (the default), g3k, g3mh, g3kh, g4mh or g4kh\n"
    "  -Xasm_far_jump           jr and jarl have 32 bits\n"
    "  -Xep=callee|fix, -r4=fix|none, -pic, -pirod, -pid\n"
    "                           as for the C files of the program\n"
    "  -Xcharacter_set=SET      the encoding of strings, such as sjis\n"
    "  -Xprn_path[=DIR]         write a listing, NAME.prn\n"
    "  -MM, -MMD                write the dependencies for make: only those, or those too\n"
    "  -MF=FILE, -MT=TARGET     their file, by default NAME.dep; their target\n"
    "  -MP                      add an empty rule for each include\n"
    "  -Xerror_file=FILE        copy the messages there\n"
    "  @FILE                    read more options\n"
    "  --cc COMMAND             the GCC whose assembler is run (v850-elf-gcc)\n"
    "  --like-asrh              answer -V and -h as the command asrh does\n"
    "  --verbose                print each command that is run\n"
    "  -h, --help, -V, --version\n";

static void undefine(struct as_options *options, const char *name)
{
  size_t kept = 0;
  for (EACH(definition, options->definitions))
    if (!same_text(definition->name, name))
      options->definitions.items[kept++] = *definition;
  options->definitions.count = kept;
}

/* As in asrh, a value that is no number counts as 0. */
static void define(struct as_options *options, struct ccrh_span value)
{
  struct ccrh_span name = ccrh_span_cut(&value, '='), rest = name;
  struct ccrh_definition definition = {copy_span(name), 1};
  struct ccrh_problem problem;
  if (ccrh_scan_word(&rest, ".@").length != name.length || !name.length ||
      strchr("0123456789$", *name.start) || ccrh_find_register(name) >= 0)
    report_error("-D: '%s' cannot be the name of a symbol", definition.name);
  if (value.start) {
    bool is_negative = ccrh_accept(&value, "-");
    if (!ccrh_parse_number(value, &definition.value, &problem)) {
      report_warning("-D%s: the value is no number of 32 bits, so it counts as 0", definition.name);
      definition.value = 0;
    }
    definition.value = is_negative ? -definition.value : definition.value;
  }
  undefine(options, definition.name);
  APPEND(options->definitions, definition);
}

static void take_list(struct as_options *options, char letter, const char *list)
{
  for (struct ccrh_span rest = ccrh_span_of(list); rest.start;) {
    struct ccrh_span item = ccrh_span_cut(&rest, ',');
    if (letter == 'D')
      define(options, item);
    else if (letter == 'U')
      undefine(options, copy_span(item));
    else
      APPEND(options->include_folders, path_from_windows(copy_span(item)));
  }
}

static int choose(const char *word, const char *value, const char *choices)
{
  int choice = value ? ccrh_find_choice(ccrh_span_of(value), choices) : -1;
  if (choice < 0)
    report_error("%s: the value must be one of %s", word, choices);
  return choice;
}

static void set_condition(struct as_options *options, unsigned condition, bool is_on)
{
  unsigned *conditions = &options->assembly.conditions;
  *conditions = is_on ? *conditions | condition : *conditions & ~condition;
}

static const char *folder_of(const char *value)
{
  return value ? path_from_windows(value) : ".";
}

/* The options of the shape -NAME or -NAME=VALUE. False for an unknown one. */
static bool take_named(struct as_options *options, const char *word)
{
  struct ccrh_span rest = ccrh_span_of(word + 1);
  const char *name = copy_span(ccrh_span_cut(&rest, '=')), *value = rest.start;
  if (same_text(name, "Xcpu"))
    options->assembly.cpu = options->note.cpu =
        CCRH_G3M + choose(word, value, "g3m|g3k|g3mh|g3kh|g4mh|g4kh");
  else if (same_text(name, "Xep"))
    set_condition(options, CCRH_EP_FIXED, choose(word, value, "callee|fix") == 1);
  else if (same_text(name, "r4")) {
    set_condition(options, CCRH_GP_FIXED, choose(word, value, "none|fix") == 1);
    options->note.unsaid &= ~CCRH_GP_FIXED;
  } else if (same_text(name, "Xcharacter_set"))
    options->assembly.has_double_bytes =
        choose(word, value, "none|euc_jp|utf8|sjis|big5|gb2312") >= 3;
  else if (same_text(name, "Xobj_path"))
    options->object_folder = folder_of(value);
  else if (same_text(name, "Xprn_path"))
    options->listing_folder = folder_of(value);
  else if (same_text(name, "Xerror_file") && value)
    copy_messages_to(path_from_windows(value));
  /* None of these changes an object's bytes. */
  else if (same_text(name, "Xcommon"))
    choose(word, value, "rh850|v850e3v5");
  else if (same_text(name, "Xreg_mode"))
    choose(word, value, "22|32|common");
  else
    return value && (same_text(name, "Xno_warning") || same_text(name, "Xmsg_lang"));
  return true;
}

static bool take_switch(struct as_options *options, const char *word)
{
  if (same_text(word, "-S"))
    options->translates_only = true;
  else if (same_text(word, "-g"))
    options->assembly.has_line_numbers = true;
  else if (same_text(word, "-Xasm_far_jump"))
    options->assembly.far_jumps = true;
  else if (same_text(word, "-pic") || same_text(word, "-pirod") || same_text(word, "-pid"))
    set_condition(options,
                  word[3] == 'c'   ? CCRH_PIC
                  : word[3] == 'r' ? CCRH_PIROD
                                   : CCRH_PID,
                  true);
  else if (same_text(word, "--like-asrh"))
    options->is_like_asrh = true;
  else if (same_text(word, "--verbose"))
    options->toolchain.verbose = true;
  else
    return same_text(word, "-c") || same_text(word, "-goptimize") ||
           same_text(word, "-Xreserve_r2");
  return true;
}

/* The value that is joined to an option of LENGTH characters, or else the next word. */
static const char *value_of(const char *word, size_t length, struct arguments *arguments)
{
  const char *value = word[length] ? word + length : take_argument(arguments);
  if (!value)
    report_error("%s needs a value", word);
  return value ? value : "";
}

static void take_word(struct as_options *options, const char *word, struct arguments *arguments)
{
  bool wants_help = same_text(word, "-h") || same_text(word, "--help");
  if (wants_help || same_text(word, "-V") || same_text(word, "--version")) {
    const char *version = options->is_like_asrh ? "asrh of ccrh-gcc " CCRH_VERSION
                                                  ", which is not Renesas' assembler\n"
                                                : "ccrh-as " CCRH_VERSION "\n";
    /* Renesas' asrh answers its own two options on standard error. */
    fputs(wants_help ? HELP : version, options->is_like_asrh && word[1] != '-' ? stderr : stdout);
    exit(EXIT_SUCCESS);
  }
  if (*word != '-')
    APPEND(options->sources, resolve_windows_path(path_from_windows(word)));
  else if (word[1] == 'o')
    options->output = path_from_windows(value_of(word, strlen("-o"), arguments));
  else if (word[1] && strchr("DUI", word[1]))
    take_list(options, word[1], value_of(word, strlen("-D"), arguments));
  else if (same_text(word, "--cc") || starts_with(word, "--cc="))
    options->toolchain.compiler =
        split_command(value_of(word, strlen("--cc") + starts_with(word, "--cc="), arguments));
  else if (!take_switch(options, word) && !take_dependency_option(&options->dependencies, word) &&
           !take_named(options, word))
    report_error("unknown option '%s'; '%s --help' lists the options", word, tool_name());
}

void read_as_options(int argc, char **argv, struct as_options *options)
{
  *options = (struct as_options){.assembly.cpu = CCRH_G3M,
                                 .note.unsaid = CCRH_GP_FIXED | CCRH_OWN_ABI | CCRH_SHORT_DOUBLE};
  word_list words = expand_option_files(argc, argv);
  struct arguments arguments = {words.items, words.count ? words.items + words.count : words.items};
  for (const char *word; (word = take_argument(&arguments));)
    take_word(options, word, &arguments);

  unsigned conditions = options->note.conditions = options->assembly.conditions;
  options->assembly.definitions = options->definitions.items;
  options->assembly.definition_count = options->definitions.count;
  if (!options->toolchain.compiler.count)
    ADD_WORDS(&options->toolchain.compiler, "v850-elf-gcc");
  for (EACH(word, options->toolchain.compiler))
    options->assembly.gcc_abi |= same_text(*word, "-mgcc-abi");
  if (!(conditions & CCRH_PIC) != !(conditions & CCRH_PIROD))
    report_error("-pic and -pirod need each other");
  if (!options->sources.count)
    report_error("no input files; '%s --help' lists the options", tool_name());
  if (options->sources.count > 1 && (options->output || options->dependencies.file))
    report_error("-o and -MF name one output, but there are %zu sources", options->sources.count);
}
