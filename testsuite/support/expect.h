/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The assertion of the run tests, which needs no C library on the way to a pass. */
#ifndef EXPECT_H
#define EXPECT_H

#define EXPECT(condition)                                                                          \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      __builtin_printf("line %d: %s\n", __LINE__, #condition);                                     \
      __builtin_exit(1);                                                                           \
    }                                                                                              \
  } while (0)

#endif
