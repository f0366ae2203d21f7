/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "driver/help.h"

#include "base/memory.h"
#include "base/version.h"
#include "driver/option_table.h"

#include <string.h>

enum { NAME_WIDTH = 28 };

/* CMake looks for the words of the second line, and takes a program that says "GCC" for GNU's.
   Older toolchain files read the assembler's version from the same text. */
void print_driver_version(FILE *stream)
{
  const char *version =
      format_text("V%x.%02x.%02x", CCRH_RENESAS_VERSION >> 24, CCRH_RENESAS_VERSION >> 16 & 0xff,
                  CCRH_RENESAS_VERSION >> 8 & 0xff);
  fprintf(stream,
          "ccrh from ccrh-gcc " CCRH_VERSION ". This is not Renesas' compiler.\n"
          "It stands in for the RH850 Family Compiler %s\n"
          "and the RH850 Family Assembler %s\n",
          version, version);
}

static void print_row(FILE *stream, const struct option_row *row)
{
  const char *form =
      format_text("%s%s%s", row->name, row->values, row->traits & LIST ? ",..." : "");
  if (strlen(form) > NAME_WIDTH)
    fprintf(stream, "  %s\n  %*s  %s\n", form, NAME_WIDTH, "", row->text);
  else
    fprintf(stream, "  %-*s  %s\n", NAME_WIDTH, form, row->text);
}

void print_driver_help(FILE *stream)
{
  static const char *const headings[TREATMENTS] = {[TRANSLATED] = "Translated",
                                                   [PASSED_OVER] = "Passed over",
                                                   [REFUSED] = "Refused",
                                                   [OWN_OPTION] = "Not in CC-RH"};
  fputs("Usage: ccrh [OPTION | FILE | @FILE]...\n"
        "Compiles .c files, assembles .asm, .s and .fsy files, and links them with .obj and .lib\n"
        "files. It takes the options of Renesas' ccrh; @FILE holds more of them.\n",
        stream);
  for (enum treatment treatment = 0; treatment < TREATMENTS; treatment++) {
    fprintf(stream, "\n%s:\n", headings[treatment]);
    for (const struct option_row *row = option_table; row->name; row++)
      if (row->treatment == treatment)
        print_row(stream, row);
  }
}
