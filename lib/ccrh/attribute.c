/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ccrh/attribute.h"

#include "base/spelling.h"
#include "base/scanner.h"

/* clang-format off */
const struct ccrh_attribute ccrh_attributes[CCRH_ATTRIBUTE_COUNT] = {
  {"text",      CCRH_TEXT,  ".text",      NULL,      CCRH_BASE_R0, 32, 0, CCRH_PIC},
  {"pctext",    CCRH_TEXT,  ".pctext",    NULL,      CCRH_BASE_PC, 32, CCRH_PIC, 0},
  {"r0_disp16", CCRH_DATA,  ".zdata",     ".zbss",   CCRH_BASE_R0, 16, 0, CCRH_PID},
  {"r0_disp23", CCRH_DATA,  ".zdata23",   ".zbss23", CCRH_BASE_R0, 23, 0, CCRH_PID},
  {"r0_disp32", CCRH_DATA,  ".data",      ".bss",    CCRH_BASE_R0, 32, 0, CCRH_PID},
  {"ep_disp4",  CCRH_DATA,  ".tdata4",    ".tbss4",  CCRH_BASE_EP,  4, CCRH_EP_FIXED, 0},
  {"ep_disp5",  CCRH_DATA,  ".tdata5",    ".tbss5",  CCRH_BASE_EP,  5, CCRH_EP_FIXED, 0},
  {"ep_disp7",  CCRH_DATA,  ".tdata7",    ".tbss7",  CCRH_BASE_EP,  7, CCRH_EP_FIXED, 0},
  {"ep_disp8",  CCRH_DATA,  ".tdata8",    ".tbss8",  CCRH_BASE_EP,  8, CCRH_EP_FIXED, 0},
  {"ep_disp16", CCRH_DATA,  ".edata",     ".ebss",   CCRH_BASE_EP, 16, CCRH_EP_FIXED, 0},
  {"ep_disp23", CCRH_DATA,  ".edata23",   ".ebss23", CCRH_BASE_EP, 23, CCRH_EP_FIXED, 0},
  {"ep_disp32", CCRH_DATA,  ".edata32",   ".ebss32", CCRH_BASE_EP, 32, CCRH_EP_FIXED | CCRH_PID, 0},
  {"gp_disp16", CCRH_DATA,  ".sdata",     ".sbss",   CCRH_BASE_GP, 16, CCRH_GP_FIXED, 0},
  {"gp_disp23", CCRH_DATA,  ".sdata23",   ".sbss23", CCRH_BASE_GP, 23, CCRH_GP_FIXED, 0},
  {"gp_disp32", CCRH_DATA,  ".sdata32",   ".sbss32", CCRH_BASE_GP, 32, CCRH_GP_FIXED | CCRH_PID, 0},
  {"zconst",    CCRH_CONST, ".zconst",    NULL,      CCRH_BASE_R0, 16, 0, CCRH_PIROD},
  {"zconst23",  CCRH_CONST, ".zconst23",  NULL,      CCRH_BASE_R0, 23, 0, CCRH_PIROD},
  {"const",     CCRH_CONST, ".const",     NULL,      CCRH_BASE_R0, 32, 0, CCRH_PIROD},
  {"pcconst16", CCRH_CONST, ".pcconst16", NULL,      CCRH_BASE_PC, 16, CCRH_PIROD, 0},
  {"pcconst23", CCRH_CONST, ".pcconst23", NULL,      CCRH_BASE_PC, 23, CCRH_PIROD, 0},
  {"pcconst32", CCRH_CONST, ".pcconst32", NULL,      CCRH_BASE_PC, 32, CCRH_PIROD, 0},
};

const struct ccrh_attribute ccrh_plain_tdata =
  {"tdata",     CCRH_DATA,  ".tdata",     NULL,      CCRH_BASE_EP,  8, 0, 0};
/* clang-format on */

const struct ccrh_attribute *ccrh_find_attribute(struct ccrh_span name)
{
  for (size_t i = 0; i < CCRH_ATTRIBUTE_COUNT; i++)
    if (ccrh_span_is(name, ccrh_attributes[i].name))
      return &ccrh_attributes[i];
  return NULL;
}

const struct ccrh_attribute *ccrh_find_assembly_attribute(struct ccrh_span word, bool *is_bss)
{
  for (size_t i = 0; i <= CCRH_ATTRIBUTE_COUNT; i++) {
    const struct ccrh_attribute *attribute =
        i < CCRH_ATTRIBUTE_COUNT ? &ccrh_attributes[i] : &ccrh_plain_tdata;
    *is_bss = attribute->bss_section && ccrh_word_is(word, attribute->bss_section + 1);
    if (*is_bss || ccrh_word_is(word, attribute->section + 1))
      return attribute;
  }
  return NULL;
}

const char *ccrh_guess_attribute(struct ccrh_span name)
{
  struct ccrh_guess guess = {.word = name};
  for (size_t i = 0; i < CCRH_ATTRIBUTE_COUNT; i++)
    ccrh_guess_consider(&guess, ccrh_attributes[i].name);
  return guess.best;
}

/* The option behind the lowest bit of CONDITIONS. */
static const char *option_for(unsigned conditions)
{
  static const char *const options[] = {"-fplugin-arg-ccrh-Xep=fix", "-fplugin-arg-ccrh-r4=fix",
                                        "-fplugin-arg-ccrh-pic", "-fplugin-arg-ccrh-pirod",
                                        "-fplugin-arg-ccrh-pid"};
  for (size_t i = 0; i < CCRH_COUNT(options); i++)
    if (conditions & (1U << i))
      return options[i];
  return NULL;
}

const char *ccrh_option_against_definitions(const struct ccrh_attribute *attribute,
                                            unsigned conditions)
{
  return attribute ? option_for(attribute->forbids & conditions) : NULL;
}

bool ccrh_attribute_is_valid(const struct ccrh_attribute *attribute, unsigned conditions,
                             struct ccrh_span where, struct ccrh_problem *problem)
{
  unsigned missing = attribute->needs & ~conditions;
  if (missing) {
    const char *second = option_for(missing & (missing - 1));
    return ccrh_complain(problem,
                         second ? "attribute %qs needs the options %qs and %qs"
                                : "attribute %qs needs the option %qs",
                         where, option_for(missing), second);
  }
  if (attribute->forbids & conditions)
    return ccrh_complain(problem,
                         "attribute %qs cannot be used with %qs; drop the option or choose "
                         "another attribute",
                         where, option_for(attribute->forbids & conditions), NULL);
  return true;
}

enum ccrh_form_id ccrh_direct_form(const struct ccrh_attribute *attribute,
                                   struct ccrh_access access, unsigned alignment)
{
  return ccrh_shortest_form(attribute->bits, access, alignment);
}
