/* SPDX-License-Identifier: 0BSD */
#include <errno.h>
#include <string.h>

char *strerror(int number)
{
  return number == 0        ? "No error"
         : number == EDOM   ? "Argument out of domain"
         : number == ERANGE ? "Result out of range"
         : number == EILSEQ ? "Illegal byte sequence"
                            : "Unknown error";
}
