/* SPDX-License-Identifier: 0BSD */
/* It has no variables and runs on the loader's stack, so it needs no start-up code. */

/* -fsymbol exports what is in this section. */
#pragma section text "entry"

const char *application_main(void)
{
  return "the application is running";
}
