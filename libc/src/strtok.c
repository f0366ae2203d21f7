/* SPDX-License-Identifier: 0BSD */
#include <string.h>

char *strtok(char *text, const char *separators)
{
  static char *rest;
  char *token = text ? text : rest;
  if (!token)
    return NULL;
  token += strspn(token, separators);
  rest = token + strcspn(token, separators);
  if (*rest)
    *rest++ = '\0';
  return *token ? token : NULL;
}
