/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "expect.h"
#include "widths.h"

#define DEFINE(type, name, value) QUALIFIER type name = value;
EACH_VARIABLE(DEFINE)

/* The linker's own idea of the address, which no offset symbol has touched. */
#define AT_ADDRESS(type, name)                                                                     \
  (*({                                                                                             \
    volatile type *address;                                                                        \
    __asm__("mov hilo(_" #name "),%0" : "=r"(address));                                            \
    address;                                                                                       \
  }))

#define CHECK_INITIAL(type, name, value)                                                           \
  EXPECT(&name == &AT_ADDRESS(type, name));                                                        \
  EXPECT(load_##name() == value && name == value);
#define CHANGE(type, name, value) store_##name(value / 2);
#define CHECK_CHANGED(type, name, value) EXPECT(AT_ADDRESS(type, name) == value / 2);

int main(void)
{
  EACH_VARIABLE(CHECK_INITIAL)
#if !IS_CONST
  EACH_VARIABLE(CHANGE)
  EACH_VARIABLE(CHECK_CHANGED)
#endif
  __builtin_puts("done");
  return 0;
}
