/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ccrh-as: an assembler for Renesas' syntax, on top of GNU as. */
#include "as/assemble.h"
#include "host/console.h"

int main(int argc, char **argv)
{
  open_console("ccrh-as", stderr);
  struct as_options options;
  read_as_options(argc, argv, &options);
  stop_after_errors();
  assemble_all(&options);
  stop_after_errors();
  return 0;
}
