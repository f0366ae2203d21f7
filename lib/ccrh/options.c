/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/options.h"

#include "base/scanner.h"
#include "base/spelling.h"

#include <string.h>

enum option {
  XEP,
  R4,
  PIC,
  PIROD,
  PID,
  XMULTI_LEVEL,
  XSECTION,
  STUFF,
  XPACK,
  XBIT_ORDER,
  XALIGN4,
  XCPU,
  XFXU,
  XCALL_JUMP,
  XVOLATILE,
  XDBL_SIZE,
  ABI,
  ACCESS,
  COMPACT,
  DEFAULTS,
  DIALECT,
  ASM,
  GUARD,
  PREDEFINE,
  DRIVE,
  VERBOSE,
  HELP,
  VERSION,
  OPTION_COUNT
};

/* VALUES is also the grammar: "=a|b" needs one of the words, "[=a|b]" may have one. */
static const struct ccrh_option_help table[OPTION_COUNT] = {
    [XEP] = {"Xep", "=callee|fix", "fix allows the ep attributes"},
    [R4] = {"r4", "=fix|none", "fix allows the gp attributes"},
    [PIC] = {"pic", "", "position-independent code, in .pctext; needs pirod"},
    [PIROD] = {"pirod", "", "position-independent constants, in .pcconst32; needs pic"},
    [PID] = {"pid", "", "position-independent data, in .sdata32 and .sbss32"},
    [XMULTI_LEVEL] = {"Xmulti_level", "=0|1", "1 turns #pragma pmodule on"},
    [XSECTION] = {"Xsection", "=data=ATTRIBUTE,const=ATTRIBUTE", "changes the default attributes"},
    [STUFF] = {"stuff", "[=bss,data,const]", "separate sections for alignments 1 and 2"},
    [XPACK] = {"Xpack", "=1|2|4", "the largest alignment of a structure member"},
    [XBIT_ORDER] = {"Xbit_order", "=right|left", "the end from which bit-fields are filled"},
    [XALIGN4] = {"Xalign4", "[=function|loop|innermostloop|all]", "aligns code to 4 bytes"},
    [XCPU] = {"Xcpu", "=g3m|g3k|g3mh|g3kh|g4mh|g4kh", "the core, which decides the use of the FPU"},
    [XFXU] = {"Xfxu", "[=on|off]", "whether a G4MH's handlers save the FXU's status"},
    [XCALL_JUMP] = {"Xcall_jump", "=22|32", "the reach of a call, in bits"},
    [XVOLATILE] = {"Xvolatile", "", "variables outside functions are volatile"},
    [XDBL_SIZE] = {"Xdbl_size", "=8|4", "the size of double and long double; 4 needs abi=ccrh"},
    [ABI] = {"abi", "=gcc|ccrh", "ccrh is CC-RH's calling convention and size_t"},
    [ACCESS] = {"access", "=absolute|short", "short uses the attributes' addressing modes"},
    [COMPACT] = {"compact", "[=on|off]", "smaller code than the RH850 back end makes by itself"},
    [DEFAULTS] = {"defaults", "=ccrh|gcc", "gcc leaves whatever no pragma covers to GCC"},
    [DIALECT] = {"dialect", "=gcc|ccrh", "ccrh gives C the meaning that it has under CC-RH"},
    [ASM] = {"asm", "=gnu|renesas", "the syntax of the text of __asm statements"},
    [GUARD] = {"guard", "[=N]", "a constant for -fstack-protector, instead of a variable"},
    [PREDEFINE] = {"predefine", "", "CC-RH's macros, intrinsics, #include rules and dialect"},
    [DRIVE] = {"drive", "=LETTER=FOLDER", "the folder for a drive letter in an #include"},
    [VERBOSE] = {"verbose", "", "a note for each object, with its section and the reason"},
    [HELP] = {"help", "", "prints this list"},
    [VERSION] = {"version", "", "prints the plugin's version"},
};

const struct ccrh_option_help *ccrh_describe_option(size_t index)
{
  return index < OPTION_COUNT ? &table[index] : NULL;
}

/* The position of WORD among OPTION's values, or -1. */
static int find_value(enum option option, struct ccrh_span word, char separator)
{
  const char *first = strchr(table[option].values, '=') + 1;
  struct ccrh_span rest = {first, strcspn(first, "]")};
  for (int i = 0; rest.start; i++) {
    struct ccrh_span value = ccrh_span_cut(&rest, separator);
    if (value.length == word.length && memcmp(value.start, word.start, word.length) == 0)
      return i;
  }
  return -1;
}

static bool bad_value(enum option option, struct ccrh_span value, struct ccrh_problem *problem)
{
  return ccrh_complain(problem, "bad value %qs for a ccrh option; write %<%s%s%>", value,
                       table[option].name, table[option].values);
}

static bool parse_xsection(struct ccrh_options *options, struct ccrh_span rest,
                           struct ccrh_problem *problem)
{
  while (rest.start) {
    struct ccrh_span item = ccrh_span_cut(&rest, ','), name = item;
    struct ccrh_span key = ccrh_span_cut(&name, '=');
    if (!name.start || !(ccrh_span_is(key, "data") || ccrh_span_is(key, "const")))
      return bad_value(XSECTION, item, problem);
    enum ccrh_kind kind = ccrh_span_is(key, "data") ? CCRH_DATA : CCRH_CONST;
    const struct ccrh_attribute *attribute = ccrh_find_attribute(name);
    if (!attribute || attribute->kind != kind || (attribute->bits != 16 && attribute->bits != 23))
      return ccrh_complain(problem, "attribute %qs is not allowed in %qs, which takes %s", name,
                           kind == CCRH_DATA ? "Xsection=data" : "Xsection=const",
                           kind == CCRH_DATA ? "r0_disp16/23, ep_disp16/23 or gp_disp16/23"
                                             : "zconst, zconst23, pcconst16 or pcconst23");
    options->defaults[kind] = attribute;
  }
  return true;
}

static bool parse_stuff(struct ccrh_options *options, struct ccrh_span rest,
                        struct ccrh_problem *problem)
{
  if (!rest.start)
    options->stuff = CCRH_STUFF_BSS | CCRH_STUFF_DATA | CCRH_STUFF_CONST;
  while (rest.start) {
    struct ccrh_span word = ccrh_span_cut(&rest, ',');
    int position = find_value(STUFF, word, ',');
    if (position < 0)
      return bad_value(STUFF, word, problem);
    options->stuff |= 1U << position;
  }
  return true;
}

static bool parse_guard(struct ccrh_options *options, struct ccrh_span value,
                        struct ccrh_problem *problem)
{
  options->has_guard = true;
  options->guard = CCRH_DEFAULT_GUARD;
  return !value.start || ccrh_parse_number(value, &options->guard, problem);
}

static bool parse_drive(struct ccrh_options *options, struct ccrh_span value,
                        struct ccrh_problem *problem)
{
  int drive = value.length > 2 && value.start[1] == '=' ? ccrh_drive_number(*value.start) : -1;
  if (drive < 0)
    return bad_value(DRIVE, value, problem);
  options->drives[drive] = value.start + 2;
  return true;
}

/* POSITION is that of the value in the table's list. */
static void set_option(struct ccrh_options *options, enum option option, int position)
{
  /* clang-format off */
  switch (option) {
  case XEP:          options->ep_fixed = position ? CCRH_YES : CCRH_NO; break;
  case R4:           options->gp_fixed = position ? CCRH_NO : CCRH_YES; break;
  case ACCESS:       options->short_access = position ? CCRH_YES : CCRH_NO; break;
  case DIALECT:      options->dialect = position ? CCRH_YES : CCRH_NO; break;
  case XCALL_JUMP:   options->far_calls = position ? CCRH_YES : CCRH_NO; break;
  case XCPU:         options->cpu = (enum ccrh_cpu_id)(CCRH_G3M + position); break;
  case XFXU:         options->uses_fxu = position ? CCRH_NO : CCRH_YES; break;
  case COMPACT:      options->compact = !position; break;
  case XMULTI_LEVEL: options->multi_level = position; break;
  case XPACK:        options->pack = 1U << position; break;
  case XBIT_ORDER:   options->bit_order_left = position; break;
  case XALIGN4:      options->align4 = (enum ccrh_align4)(CCRH_ALIGN4_FUNCTION + position); break;
  case DEFAULTS:     options->gcc_defaults = position; break;
  case XDBL_SIZE:    options->short_double = position; break;
  case ABI:          options->own_abi = position; break;
  case ASM:          options->renesas_asm = position; break;
  case PIC:          options->pic = true; break;
  case PIROD:        options->pirod = true; break;
  case PID:          options->pid = true; break;
  case XVOLATILE:    options->all_volatile = true; break;
  case PREDEFINE:    options->predefine = true; break;
  case VERBOSE:      options->verbose = true; break;
  case HELP:         options->help = true; break;
  case VERSION:      options->version = true; break;
  case XSECTION: case STUFF: case GUARD: case DRIVE: case OPTION_COUNT: break;
  }
  /* clang-format on */
}

static bool parse_value(struct ccrh_options *options, enum option option, struct ccrh_span value,
                        struct ccrh_problem *problem)
{
  const char *values = table[option].values;
  if (value.start && !*values)
    return ccrh_complain(problem, "ccrh option %qs takes no value",
                         ccrh_span_of(table[option].name), NULL, NULL);
  if (!value.start && *values == '=')
    return ccrh_complain(problem, "ccrh option %qs needs a value; write %<%s%s%>",
                         ccrh_span_of(table[option].name), table[option].name, values);
  if (option == XSECTION)
    return parse_xsection(options, value, problem);
  if (option == STUFF)
    return parse_stuff(options, value, problem);
  if (option == GUARD)
    return parse_guard(options, value, problem);
  if (option == DRIVE)
    return parse_drive(options, value, problem);
  int position = value.start ? find_value(option, value, '|') : 0;
  if (position < 0)
    return bad_value(option, value, problem);
  set_option(options, option, position);
  return true;
}

bool ccrh_parse_option(struct ccrh_options *options, const char *text, struct ccrh_problem *problem)
{
  struct ccrh_span value = ccrh_span_of(text), name = ccrh_span_cut(&value, '=');
  for (enum option option = 0; option < OPTION_COUNT; option++)
    if (ccrh_span_is(name, table[option].name))
      return parse_value(options, option, value, problem);

  struct ccrh_guess guess = {.word = name};
  for (enum option option = 0; option < OPTION_COUNT; option++)
    ccrh_guess_consider(&guess, table[option].name);
  return ccrh_complain(problem,
                       guess.best ? "unknown ccrh option %qs; did you mean %qs?"
                                  : "unknown ccrh option %qs; %qs lists them",
                       name, guess.best ? guess.best : "-fplugin-arg-ccrh-help", NULL);
}

static bool clash(const char *option, const char *other, struct ccrh_problem *problem)
{
  return ccrh_complain(problem, "ccrh option %qs cannot be used with %qs", ccrh_span_of(option),
                       other, NULL);
}

static bool finish_defaults(struct ccrh_options *options, struct ccrh_problem *problem)
{
  const char *const standard[CCRH_KINDS] = {options->pic ? "pctext" : "text",
                                            options->pid ? "gp_disp32" : "r0_disp32",
                                            options->pirod ? "pcconst32" : "const"};
  for (enum ccrh_kind kind = 0; kind < CCRH_KINDS; kind++) {
    const struct ccrh_attribute *chosen = options->defaults[kind];
    if (!chosen)
      options->defaults[kind] = ccrh_find_attribute(ccrh_span_of(standard[kind]));
    else if (!ccrh_attribute_is_valid(chosen, options->conditions, ccrh_span_of(chosen->name),
                                      problem)) {
      problem->format = chosen->needs & ~options->conditions
                            ? "attribute %qs in %<Xsection%> needs the option %qs"
                            : "attribute %qs in %<Xsection%> cannot be used with %qs";
      return false;
    }
  }
  return true;
}

bool ccrh_finish_options(struct ccrh_options *options, struct ccrh_problem *problem)
{
  if (options->pic != options->pirod)
    return ccrh_complain(problem, "ccrh option %qs needs the option %qs as well",
                         ccrh_span_of(options->pic ? "pic" : "pirod"),
                         options->pic ? "pirod" : "pic", NULL);
  if (options->pid && options->gp_fixed == CCRH_NO)
    return clash("pid", "r4=none", problem);
  if ((options->pid || options->pic) && options->short_access == CCRH_NO)
    return clash(options->pid ? "pid" : "pic", "access=absolute", problem);

  if (options->short_double && !options->own_abi)
    return ccrh_complain(problem, "ccrh option %qs needs the option %qs as well",
                         ccrh_span_of("Xdbl_size=4"), "abi=ccrh", NULL);

  if (options->dialect == CCRH_UNSAID)
    options->dialect = options->predefine ? CCRH_YES : CCRH_NO;

  const struct ccrh_attribute *data = options->defaults[CCRH_DATA];
  if (data && data->base == CCRH_BASE_EP) {
    if (options->ep_fixed == CCRH_NO)
      return clash("Xep=callee", "Xsection=data=ep_*", problem);
    options->ep_fixed = CCRH_YES;
  }
  options->conditions = (options->ep_fixed == CCRH_YES ? CCRH_EP_FIXED : 0) |
                        (options->gp_fixed != CCRH_NO ? CCRH_GP_FIXED : 0) |
                        (options->pic ? CCRH_PIC | CCRH_PIROD : 0) | (options->pid ? CCRH_PID : 0) |
                        (options->own_abi ? CCRH_OWN_ABI : 0) |
                        (options->short_double ? CCRH_SHORT_DOUBLE : 0);
  return finish_defaults(options, problem);
}
