/* SPDX-License-Identifier: 0BSD */
#include <errno.h>
#include <stdio.h>
#include <string.h>

void perror(const char *subject)
{
  const char *message = strerror(errno);
  if (subject && *subject) {
    fputs(subject, stderr);
    fputs(": ", stderr);
  }
  fputs(message, stderr);
  fputc('\n', stderr);
}
