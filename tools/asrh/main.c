/* SPDX-License-Identifier: GPL-3.0-or-later */
/* asrh: ccrh-as under the name of Renesas' assembler, with the kit's compiler. */
#include "host/console.h"
#include "host/kit.h"

int main(int argc, char **argv)
{
  open_console("asrh", stderr);
  word_list arguments = {0};
  APPEND(arguments, "--like-asrh");
  for (int i = 1; i < argc; i++)
    APPEND(arguments, argv[i]);
  become_tool(find_kit()->assembler, &arguments);
}
