/* SPDX-License-Identifier: GPL-3.0-or-later */
/* rlink: ccrh-link under the name of Renesas' linker, with the kit's compiler. */
#include "host/console.h"
#include "host/kit.h"

int main(int argc, char **argv)
{
  open_console("rlink", stderr);
  word_list arguments = {0};
  APPEND(arguments, "--like-rlink");
  for (int i = 1; i < argc; i++)
    APPEND(arguments, argv[i]);
  become_tool(find_kit()->linker, &arguments);
}
