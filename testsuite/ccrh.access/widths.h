/* SPDX-License-Identifier: GPL-3.0-or-later */
/* 16 bytes, which is all that ep_disp4 reaches. */
#define PRAGMA(text) _Pragma(#text)
#define SECTION(attribute) PRAGMA(section attribute)
#if IS_CONST
#define QUALIFIER const volatile
#else
#define QUALIFIER
#endif

#define EACH_VARIABLE(X)                                                                           \
  X(int, word, -0x12345678)                                                                        \
  X(short, half, -0x1234)                                                                          \
  X(unsigned short, unsigned_half, 0xfedc)                                                         \
  X(signed char, byte, -0x12)                                                                      \
  X(unsigned char, odd_byte, 0xfe)                                                                 \
  X(unsigned char, even_byte, 0x81)                                                                \
  X(signed char, last_byte, -0x7f)                                                                 \
  X(float, real, -1.5f)

#define DECLARE(type, name, value)                                                                 \
  extern QUALIFIER type name;                                                                      \
  double load_##name(void);                                                                        \
  void store_##name(type);

SECTION(ATTRIBUTE)
EACH_VARIABLE(DECLARE)
SECTION(default)
