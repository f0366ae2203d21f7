/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/output/members.h"

#include "base/report.h"
#include "host/console.h"
#include "link/checks/object_checks.h"
#include "link/layout/bases.h"
#include "link/output/input_arguments.h"
#include "link/output/lto.h"
#include "link/options/inputs.h"
#include "link/output/vendor_copies.h"

#include <ctype.h>
#include <string.h>

static word_list root_symbols(const struct link_options *options)
{
  word_list roots = {0};
  for (EACH(symbol, options->required_symbols))
    APPEND(roots, *symbol);
  for (EACH(pair, options->defines))
    if (*pair->right == '_')
      APPEND(roots, pair->right);
  if (options->entry && !isdigit((unsigned char)*options->entry))
    APPEND(roots, options->entry);
  if (options->startup)
    APPEND(roots, "_main");
  return roots;
}

/* The script uses these if the program has them, and does without if not. */
static word_list optional_roots(const struct link_options *options)
{
  word_list names = {0};
  add_list(&names, &options->flag_symbols);
  for (EACH(pair, options->defines))
    APPEND(names, pair->right);
  if (options->offsets)
    return names;
  if (!options->entry && !options->startup)
    APPEND(names, "_start");
  /* ADD_WORDS stops at a base that has no GNU name. */
  for (enum ccrh_base base = CCRH_BASE_GP; base < CCRH_BASES; base++)
    ADD_WORDS(&names, base_symbols[base].rlink, base_symbols[base].gnu);
  return names;
}

void load_late_members(const struct link_options *options, struct program *program,
                       const word_list *wanted)
{
  take_members(program, wanted);
  compile_late_members(options, program);
  check_objects(program);
  stop_after_errors();
  if (!options->script && !options->offsets)
    write_vendor_copies(program);
}

void load_program(const struct link_options *options, struct program *program)
{
  word_list roots = root_symbols(options), optional = optional_roots(options);
  program->wrapped = options->wrapped_symbols;
  add_default_libraries(program);
  read_program(program, &roots);
  stop_after_errors();
  load_late_members(options, program, &optional);
  if (!program->has_lto_code)
    return;
  if (options->script || options->offsets)
    report_fatal("LTO objects have no sections or offsets yet; first make one object of them with "
                 "'-fplugin=... -r -nostdlib -flinker-output=nolto-rel', and link that");
  *program = compile_lto_objects(options, program, &roots);
  load_late_members(options, program, &optional);
}

static bool is_idle(const struct symbol *symbol)
{
  return symbol && symbol->definer && !symbol->definer->is_linked;
}

/* ld traces a reference by the name that the object has, and reports what --wrap made of it. */
static bool is_traced(const struct symbol *symbol)
{
  return symbol && (is_idle(symbol) || is_idle(symbol->redirection));
}

void trace_idle_symbols(word_list *command, const struct program *program)
{
  word_list words = {0};
  for (EACH(symbol, program->symbols))
    if (is_traced(symbol))
      APPEND(words, format_text("--trace-symbol=%s", symbol->name));
  add_linker_words(command, &words);
}

/* What follows PHRASE in LINE, up to one of ENDS. Null when LINE does not have PHRASE. */
static const char *name_after(const char *line, const char *phrase, const char *ends)
{
  const char *name = strstr(line, phrase);
  if (!name)
    return NULL;
  name += strlen(phrase);
  return copy_span((struct ccrh_span){name, strcspn(name, ends)});
}

/* The trace does not say whether a reference is weak. One that counts has either drawn a definition
   out of the compiler's libraries, or been refused. */
word_list find_wanted_symbols(const struct program *program, word_list *messages)
{
  struct table answered = {0};
  word_list referenced = {0}, others = {0}, wanted = {0};
  for (EACH(line, *messages)) {
    const char *used = name_after(*line, ": reference to ", "\n");
    const char *defined = name_after(*line, ": definition of ", "\n");
    const char *missing = name_after(*line, ": undefined reference to `", "'");
    if (used)
      APPEND(referenced, used);
    if (defined)
      table_put(&answered, defined, line);
    /* ld takes the underscore off a name in an error. */
    if (missing) {
      table_put(&answered, missing, line);
      table_put(&answered, format_text("_%s", missing), line);
    }
    const char *traced = used ? used : defined;
    const struct symbol *symbol = traced ? find_symbol(program, traced) : NULL;
    if (!is_traced(symbol))
      APPEND(others, *line);
  }
  for (EACH(name, referenced))
    if (table_get(&answered, *name) && is_idle(find_symbol(program, *name)))
      APPEND(wanted, *name);
  *messages = others;
  return wanted;
}
