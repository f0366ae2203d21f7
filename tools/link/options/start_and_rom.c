/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "link/options/start_and_rom.h"

#include "base/numbers.h"
#include "base/report.h"
#include "base/wildcard.h"
#include "ccrh/section_name.h"

#include <string.h>

struct scanner {
  const char *option, *next;
};

static char peek(struct scanner *scanner)
{
  scanner->next += strspn(scanner->next, " \t");
  return *scanner->next;
}

static bool accept(struct scanner *scanner, char wanted)
{
  bool is_there = peek(scanner) == wanted;
  scanner->next += is_there;
  return is_there;
}

static bool expected(struct scanner *scanner, const char *what)
{
  if (!peek(scanner))
    return report_error("%s: expected %s at the end", scanner->option, what);
  return report_error("%s: expected %s at '%.40s'", scanner->option, what, scanner->next);
}

static struct ccrh_span next_word(struct scanner *scanner)
{
  peek(scanner);
  return (struct ccrh_span){scanner->next, strcspn(scanner->next, ",:/()=\" \t")};
}

static bool take_name(struct scanner *scanner, const char **name)
{
  bool is_quoted = accept(scanner, '"');
  struct ccrh_span word = next_word(scanner);
  if (!word.length)
    return expected(scanner, "a section name");
  if (word.length >= CCRH_SECTION_NAME_SIZE)
    return report_error("%s: the name '%.40s...' is longer than %d characters", scanner->option,
                        word.start, CCRH_SECTION_NAME_SIZE - 1);
  scanner->next += word.length;
  *name = copy_span(word);
  return !is_quoted || accept(scanner, '"') || expected(scanner, "a closing quote");
}

static bool take_address(struct scanner *scanner, uint32_t *address)
{
  struct ccrh_span word = next_word(scanner);
  if (!parse_hexadecimal(word, address))
    return expected(scanner, "a hexadecimal address of up to 32 bits");
  scanner->next += word.length;
  return true;
}

static void add_mark(start_list *items, enum start_kind kind)
{
  APPEND(*items, (struct start_item){.kind = kind});
}

static bool take_section(struct scanner *scanner, start_list *items)
{
  const char *pattern = NULL;
  if (!take_name(scanner, &pattern))
    return false;
  APPEND(*items, (struct start_item){.kind = START_SECTION, .pattern = pattern});
  return true;
}

/* After the opening parenthesis. */
static bool take_overlay(struct scanner *scanner, start_list *items)
{
  add_mark(items, START_OVERLAY);
  for (bool has_colon = false; take_section(scanner, items);) {
    if (accept(scanner, ':')) {
      add_mark(items, START_BRANCH);
      has_colon = true;
    } else if (has_colon && accept(scanner, ')')) {
      add_mark(items, START_OVERLAY_END);
      return true;
    } else if (!accept(scanner, ',')) {
      return expected(scanner, has_colon ? "',', ':' or ')'" : "the ':' of an overlay");
    }
  }
  return false;
}

static bool take_group(struct scanner *scanner, start_list *items)
{
  start_list members = {0};
  bool is_overlay = false;
  for (;;) {
    if (!(accept(scanner, '(') ? take_overlay : take_section)(scanner, &members))
      return false;
    if (accept(scanner, ':')) {
      add_mark(&members, START_BRANCH);
      is_overlay = true;
    } else if (!accept(scanner, ',')) {
      break;
    }
  }

  uint32_t address = 0;
  if (accept(scanner, '/')) {
    if (!take_address(scanner, &address))
      return false;
  } else if (accept(scanner, '(')) {
    if (!take_address(scanner, &address) || !(accept(scanner, ')') || expected(scanner, "')'")))
      return false;
  }

  APPEND(*items, (struct start_item){.kind = START_GROUP, .address = address});
  if (is_overlay)
    add_mark(items, START_OVERLAY);
  for (EACH(member, members))
    APPEND(*items, *member);
  if (is_overlay)
    add_mark(items, START_OVERLAY_END);
  return true;
}

bool parse_start(const char *text, start_list *items)
{
  struct scanner scanner = {"-start", text};
  do
    if (!take_group(&scanner, items))
      return false;
  while (accept(&scanner, ','));
  return !peek(&scanner) || expected(&scanner, "','");
}

static bool take_pair(struct scanner *scanner, pair_list *pairs)
{
  struct name_pair pair = {"", ""};
  bool is_old = accept(scanner, '(');
  if (!take_name(scanner, &pair.left) ||
      !(accept(scanner, is_old ? ',' : '=') || expected(scanner, is_old ? "','" : "'='")) ||
      !take_name(scanner, &pair.right) ||
      !(!is_old || accept(scanner, ')') || expected(scanner, "')'")))
    return false;
  if (count_stars(pair.left) != count_stars(pair.right) || strchr(pair.left, '?') ||
      strchr(pair.right, '?'))
    return report_error("-rom: '%s' and '%s' need equally many '*', and no '?'", pair.left,
                        pair.right);
  APPEND(*pairs, pair);
  return true;
}

bool parse_rom(const char *text, pair_list *pairs)
{
  struct scanner scanner = {"-rom", text};
  do
    if (!take_pair(&scanner, pairs))
      return false;
  while (accept(&scanner, ','));
  return !peek(&scanner) || expected(&scanner, "','");
}
