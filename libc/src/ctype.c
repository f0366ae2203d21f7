/* SPDX-License-Identifier: 0BSD */
/* The C locale. Any value may be asked about, so a negative char is harmless. */
#include <ctype.h>

static int is_between(int c, int first, int last)
{
  return c >= first && c <= last;
}
static int is_letter(int c)
{
  return is_between(c | ('a' - 'A'), 'a', 'z');
}
static int is_letter_or_digit(int c)
{
  return is_letter(c) || is_between(c, '0', '9');
}

int isalnum(int c)
{
  return is_letter_or_digit(c);
}
int isalpha(int c)
{
  return is_letter(c);
}
int isascii(int c)
{
  return is_between(c, 0, 0x7f);
}
int isblank(int c)
{
  return c == ' ' || c == '\t';
}
int iscntrl(int c)
{
  return is_between(c, 0, 0x1f) || c == 0x7f;
}
int isdigit(int c)
{
  return is_between(c, '0', '9');
}
int isgraph(int c)
{
  return is_between(c, '!', '~');
}
int islower(int c)
{
  return is_between(c, 'a', 'z');
}
int isprint(int c)
{
  return is_between(c, ' ', '~');
}
int ispunct(int c)
{
  return is_between(c, '!', '~') && !is_letter_or_digit(c);
}
int isspace(int c)
{
  return c == ' ' || is_between(c, '\t', '\r');
}
int isupper(int c)
{
  return is_between(c, 'A', 'Z');
}
int isxdigit(int c)
{
  return is_between(c, '0', '9') || is_between(c | ('a' - 'A'), 'a', 'f');
}
int tolower(int c)
{
  return is_between(c, 'A', 'Z') ? c - 'A' + 'a' : c;
}
int toupper(int c)
{
  return is_between(c, 'a', 'z') ? c - 'a' + 'A' : c;
}
