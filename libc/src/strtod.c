/* SPDX-License-Identifier: 0BSD */
#include "internal.h"

#include <stdlib.h>

double strtod(const char *text, char **end)
{
  return READ_DOUBLE(text, end);
}
long double strtold(const char *text, char **end)
{
  return READ_DOUBLE(text, end);
}
double atof(const char *text)
{
  return READ_DOUBLE(text, NULL);
}
float strtof(const char *text, char **end)
{
  return __ccrh_read_float(text, end);
}
float strtodf(const char *text, char **end)
{
  return __ccrh_read_float(text, end);
}
float atoff(const char *text)
{
  return __ccrh_read_float(text, NULL);
}
