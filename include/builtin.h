/* SPDX-License-Identifier: 0BSD */
/* CC-RH's intrinsic functions for GCC.

   They are macros, because several need a constant operand even at -O0, and because the plugin's
   option predefine can then give them to a file without adding anything to its text. Each argument
   is evaluated once. On a machine other than the RH850 they work on the low 32 bits of a long. */
#ifndef __CCRH_BUILTIN_H
#define __CCRH_BUILTIN_H

#ifdef __cplusplus
#define __CCRH_REQUIRE static_assert
#else
#define __CCRH_REQUIRE _Static_assert
#endif
#define __CCRH_BELOW(limit, value)                                                                 \
  __CCRH_REQUIRE((unsigned long)(value) < (limit), "this operand must be a constant "              \
                                                   "below " #limit)

/* The plugin's option Xcpu defines these three. */
#ifdef __CCRH_PLUGIN_G3__
#define __CCRH_NEEDS_G4 __CCRH_REQUIRE(0, "this intrinsic needs a G4 core; use __ldlw and __stcw");
#else
#define __CCRH_NEEDS_G4
#endif
#ifdef __CCRH_PLUGIN_G4__
#define __CCRH_IS_G3 0
#else
#define __CCRH_IS_G3 1
#endif
#ifdef __CCRH_PLUGIN_G3K__
#define __CCRH_LINKED_ACCESS _Pragma("GCC warning \"ldl.w and stc.w are not meant for the G3K\"")
#else
#define __CCRH_LINKED_ACCESS
#endif

#if defined __v850__ && defined __v850e3v5__

/* To this back end the flags are "psw"; "cc" means nothing. */
#define __CCRH_ORDERED(text) __extension__({ __asm__ __volatile__(text : : : "memory"); })
#define __CCRH_UNARY(name, a)                                                                      \
  __extension__({                                                                                  \
    long __result;                                                                                 \
    __asm__(name " %1, %0" : "=r"(__result) : "r"((long)(a)) : "psw");                             \
    __result;                                                                                      \
  })
/* Volatile, because it sets the sticky flag SAT. */
#define __CCRH_SATURATED(name, a, b)                                                               \
  __extension__({                                                                                  \
    long __result;                                                                                 \
    __asm__ __volatile__(name " %2, %1, %0"                                                        \
                         : "=r"(__result)                                                          \
                         : "r"((long)(a)), "r"((long)(b))                                          \
                         : "psw");                                                                 \
    __result;                                                                                      \
  })
#define __CCRH_HIGH_PRODUCT(name, type, a, b)                                                      \
  __extension__({                                                                                  \
    type __low, __high;                                                                            \
    __asm__(name " %3, %0, %1" : "=r"(__low), "=r"(__high) : "0"((type)(a)), "r"((type)(b)));      \
    __high;                                                                                        \
  })
#define __CCRH_BIT(name, address, bit)                                                             \
  __extension__({                                                                                  \
    volatile unsigned char *__byte = (volatile unsigned char *)(address);                          \
    if (__builtin_constant_p(bit))                                                                 \
      __asm__ __volatile__(name " %1, 0[%0]" : : "r"(__byte), "n"((bit)&7) : "psw", "memory");     \
    else                                                                                           \
      __asm__ __volatile__(name " %1, [%0]" : : "r"(__byte), "r"((long)(bit)) : "psw", "memory");  \
  })

#define __CCRH_DI() __CCRH_ORDERED("di")
#define __CCRH_EI() __CCRH_ORDERED("ei")
#define __CCRH_halt() __CCRH_ORDERED("halt")
#define __CCRH_nop() __CCRH_ORDERED("nop")
#define __CCRH_synce() __CCRH_ORDERED("synce")
#define __CCRH_synci() __CCRH_ORDERED("synci")
#define __CCRH_syncm() __CCRH_ORDERED("syncm")
#define __CCRH_syncp() __CCRH_ORDERED("syncp")
#define __CCRH_dbcp() __CCRH_ORDERED("dbcp")

#define __CCRH_dbtag(tag)                                                                          \
  __extension__({                                                                                  \
    __CCRH_BELOW(1024, tag);                                                                       \
    __asm__ __volatile__("dbtag %0" : : "n"(tag) : "memory");                                      \
  })
#define __CCRH_dbpush(first, last)                                                                 \
  __extension__({                                                                                  \
    __CCRH_BELOW(32, first);                                                                       \
    __CCRH_BELOW(32, last);                                                                        \
    __asm__ __volatile__("dbpush r%0, r%1" : : "n"(first), "n"(last) : "memory");                  \
  })

#define __CCRH_ldsr_rh(id, group, value)                                                           \
  __extension__({                                                                                  \
    __CCRH_BELOW(32, id);                                                                          \
    __CCRH_BELOW(32, group);                                                                       \
    __asm__ __volatile__("ldsr %0, %1, %2"                                                         \
                         :                                                                         \
                         : "r"((unsigned long)(value)), "n"(id), "n"(group)                        \
                         : "psw", "memory");                                                       \
  })
#define __CCRH_stsr_rh(id, group)                                                                  \
  __extension__({                                                                                  \
    unsigned long __result;                                                                        \
    __CCRH_BELOW(32, id);                                                                          \
    __CCRH_BELOW(32, group);                                                                       \
    __asm__ __volatile__("stsr %1, %0, %2" : "=r"(__result) : "n"(id), "n"(group) : "memory");     \
    __result;                                                                                      \
  })

#define __CCRH_set1(address, bit) __CCRH_BIT("set1", address, bit)
#define __CCRH_clr1(address, bit) __CCRH_BIT("clr1", address, bit)
#define __CCRH_not1(address, bit) __CCRH_BIT("not1", address, bit)

#define __CCRH_satadd(a, b) __CCRH_SATURATED("satadd", a, b)
#define __CCRH_satsub(a, b) __CCRH_SATURATED("satsub", a, b)
#define __CCRH_bsh(a) __CCRH_UNARY("bsh", a)
#define __CCRH_bsw(a) __CCRH_UNARY("bsw", a)
#define __CCRH_hsw(a) __CCRH_UNARY("hsw", a)
#define __CCRH_mul32(a, b) __CCRH_HIGH_PRODUCT("mul", long, a, b)
#define __CCRH_mul32u(a, b) __CCRH_HIGH_PRODUCT("mulu", unsigned long, a, b)
#define __CCRH_sch0l(a) __CCRH_UNARY("sch0l", a)
#define __CCRH_sch0r(a) __CCRH_UNARY("sch0r", a)
#define __CCRH_sch1l(a) __CCRH_UNARY("sch1l", a)
#define __CCRH_sch1r(a) __CCRH_UNARY("sch1r", a)

#define __CCRH_caxi(address, expected, value)                                                      \
  __extension__({                                                                                  \
    long __result;                                                                                 \
    __asm__ __volatile__("caxi [%1], %2, %0"                                                       \
                         : "=r"(__result)                                                          \
                         : "r"((volatile long *)(address)), "r"((long)(expected)),                 \
                           "0"((long)(value))                                                      \
                         : "psw", "memory");                                                       \
    __result;                                                                                      \
  })
#define __CCRH_ldlw(address)                                                                       \
  __extension__({                                                                                  \
    long __result;                                                                                 \
    __CCRH_LINKED_ACCESS                                                                           \
    __asm__ __volatile__("ldl.w [%1], %0"                                                          \
                         : "=r"(__result)                                                          \
                         : "r"((const volatile long *)(address))                                   \
                         : "memory");                                                              \
    __result;                                                                                      \
  })
#define __CCRH_stcw(address, value)                                                                \
  __extension__({                                                                                  \
    long __result;                                                                                 \
    __CCRH_LINKED_ACCESS                                                                           \
    __asm__ __volatile__("stc.w %0, [%1]"                                                          \
                         : "=r"(__result)                                                          \
                         : "r"((volatile long *)(address)), "0"((long)(value))                     \
                         : "memory");                                                              \
    __result;                                                                                      \
  })

/* GNU as lacks the instructions of the G4, so CODE is their halfwords, with r10 for the value and
   r11 for the address. The arguments are evaluated first, since a call would change those two. */
#define __CCRH_G4_CLIP(code, a)                                                                    \
  __extension__({                                                                                  \
    register long __r10 __asm__("r10") = (long)(a);                                                \
    __asm__ __volatile__(".hword " code : "+r"(__r10) : : "psw");                                  \
    __r10;                                                                                         \
  })
#define __CCRH_G4_LOAD(code, type, address)                                                        \
  __extension__({                                                                                  \
    register const volatile type *__r11 __asm__("r11") = (const volatile type *)(address);         \
    register long __r10 __asm__("r10");                                                            \
    __CCRH_NEEDS_G4                                                                                \
    __asm__ __volatile__(".hword " code : "=r"(__r10) : "r"(__r11) : "memory");                    \
    __r10;                                                                                         \
  })
#define __CCRH_G4_STORE(code, type, address, value)                                                \
  __extension__({                                                                                  \
    volatile type *__place = (volatile type *)(address);                                           \
    register long __r10 __asm__("r10") = (long)(value);                                            \
    register volatile type *__r11 __asm__("r11") = __place;                                        \
    __CCRH_NEEDS_G4                                                                                \
    __asm__ __volatile__(".hword " code : "+r"(__r10) : "r"(__r11) : "memory");                    \
    __r10;                                                                                         \
  })

#elif defined __v850__

#error "CC-RH's intrinsics need -mv850e3v5"

#else

/* What only an RH850 can do is a call of a function, which a unit test defines. */
#define __CCRH_HOOK(type, name, parameters, arguments)                                             \
  __extension__({                                                                                  \
    extern type __##name parameters __asm__(#name);                                                \
    __##name arguments;                                                                            \
  })
#define __CCRH_FENCE() __atomic_thread_fence(__ATOMIC_SEQ_CST)
#define __CCRH_SIGNED(a) ((__INT32_TYPE__)(a))
#define __CCRH_UNSIGNED(a) ((__UINT32_TYPE__)(a))
#define __CCRH_BIT(operation, address, mask)                                                       \
  __extension__({                                                                                  \
    volatile unsigned char *__byte = (volatile unsigned char *)(address);                          \
    (void)operation(__byte, (unsigned char)(mask), __ATOMIC_SEQ_CST);                              \
  })
#define __CCRH_SWAP_HALVES(a)                                                                      \
  __extension__({                                                                                  \
    __UINT32_TYPE__ __word = __CCRH_UNSIGNED(a);                                                   \
    (long)__CCRH_SIGNED(__word << 16 | __word >> 16);                                              \
  })
#define __CCRH_FROM_LEFT(a)                                                                        \
  __extension__({                                                                                  \
    __UINT32_TYPE__ __word = __CCRH_UNSIGNED(a);                                                   \
    __word ? __builtin_clzll(__word) - 31L : 0L;                                                   \
  })

#define __CCRH_DI() __CCRH_HOOK(void, ccrh_DI, (void), ())
#define __CCRH_EI() __CCRH_HOOK(void, ccrh_EI, (void), ())
#define __CCRH_halt() __CCRH_HOOK(void, ccrh_halt, (void), ())
#define __CCRH_nop() __extension__({ __asm__ __volatile__("" : : : "memory"); })
#define __CCRH_synce() __CCRH_FENCE()
#define __CCRH_synci() __CCRH_FENCE()
#define __CCRH_syncm() __CCRH_FENCE()
#define __CCRH_syncp() __CCRH_FENCE()
#define __CCRH_dbcp() __CCRH_nop()
#define __CCRH_dbtag(tag) __extension__({ __CCRH_BELOW(1024, tag); })
#define __CCRH_dbpush(first, last)                                                                 \
  __extension__({                                                                                  \
    __CCRH_BELOW(32, first);                                                                       \
    __CCRH_BELOW(32, last);                                                                        \
  })

#define __CCRH_ldsr_rh(id, group, value)                                                           \
  __extension__({                                                                                  \
    __CCRH_BELOW(32, id);                                                                          \
    __CCRH_BELOW(32, group);                                                                       \
    __CCRH_HOOK(void, ccrh_ldsr, (long, long, unsigned long), (id, group, value));                 \
  })
#define __CCRH_stsr_rh(id, group)                                                                  \
  __extension__({                                                                                  \
    __CCRH_BELOW(32, id);                                                                          \
    __CCRH_BELOW(32, group);                                                                       \
    __CCRH_HOOK(unsigned long, ccrh_stsr, (long, long), (id, group));                              \
  })

#define __CCRH_set1(address, bit) __CCRH_BIT(__atomic_fetch_or, address, 1U << ((bit)&7))
#define __CCRH_clr1(address, bit) __CCRH_BIT(__atomic_fetch_and, address, ~(1U << ((bit)&7)))
#define __CCRH_not1(address, bit) __CCRH_BIT(__atomic_fetch_xor, address, 1U << ((bit)&7))

#define __CCRH_satadd(a, b)                                                                        \
  __CCRH_CLIP((long long)__CCRH_SIGNED(a) + __CCRH_SIGNED(b), -0x7fffffffL - 1, 0x7fffffffL)
#define __CCRH_satsub(a, b)                                                                        \
  __CCRH_CLIP((long long)__CCRH_SIGNED(a) - __CCRH_SIGNED(b), -0x7fffffffL - 1, 0x7fffffffL)
#define __CCRH_bsh(a) __CCRH_SWAP_HALVES(__builtin_bswap32(__CCRH_UNSIGNED(a)))
#define __CCRH_bsw(a) ((long)__CCRH_SIGNED(__builtin_bswap32(__CCRH_UNSIGNED(a))))
#define __CCRH_hsw(a) __CCRH_SWAP_HALVES(a)
#define __CCRH_mul32(a, b)                                                                         \
  __extension__((long)((long long)__CCRH_SIGNED(a) * __CCRH_SIGNED(b) >> 32))
#define __CCRH_mul32u(a, b)                                                                        \
  __extension__((unsigned long)((unsigned long long)__CCRH_UNSIGNED(a) * __CCRH_UNSIGNED(b) >> 32))
#define __CCRH_sch0l(a) __CCRH_FROM_LEFT(~__CCRH_UNSIGNED(a))
#define __CCRH_sch0r(a) ((long)__builtin_ffsl(~__CCRH_SIGNED(a)))
#define __CCRH_sch1l(a) __CCRH_FROM_LEFT(a)
#define __CCRH_sch1r(a) ((long)__builtin_ffsl(__CCRH_SIGNED(a)))

#define __CCRH_caxi(address, expected, value) __sync_val_compare_and_swap(address, expected, value)
#define __CCRH_ldlw(address) __atomic_load_n(address, __ATOMIC_SEQ_CST)
#define __CCRH_stcw(address, value)                                                                \
  __extension__({                                                                                  \
    __atomic_store_n(address, value, __ATOMIC_SEQ_CST);                                            \
    1L;                                                                                            \
  })
#define __CCRH_G4_LOAD(code, type, address)                                                        \
  __extension__({ __CCRH_NEEDS_G4(long) __CCRH_ldlw((const volatile type *)(address)); })
#define __CCRH_G4_STORE(code, type, address, value)                                                \
  __extension__({ __CCRH_NEEDS_G4 __CCRH_stcw((volatile type *)(address), (type)(value)); })

#endif

#define __CCRH_ldsr(id, value) __CCRH_ldsr_rh(id, 0, value)
#define __CCRH_stsr(id) __CCRH_stsr_rh(id, 0)

/* The low byte of an interrupt control register has the mask in bit 7, the choice of a vector
   table in bit 6, and the priority in bits 0 to 3. */
#define __CCRH_set_il_rh(level, address)                                                           \
  __extension__({                                                                                  \
    volatile unsigned char *__control = (volatile unsigned char *)(address);                       \
    __CCRH_REQUIRE((level) >= -3 && (level) <= 16, "the level must be a constant from -3 to 16");  \
    __CCRH_REQUIRE(__CCRH_IS_G3, "__set_il_rh is for G3 cores; write the register itself");        \
    if ((level) > 0)                                                                               \
      *__control = (unsigned char)((*__control & 0xf0) | (((level)-1) & 0x0f));                    \
    else if ((level) == -1 || (level) == -3)                                                       \
      __CCRH_set1(__control, (level) == -1 ? 7 : 6);                                               \
    else                                                                                           \
      __CCRH_clr1(__control, (level) == 0 ? 7 : 6);                                                \
  })

/* Any core can clip in C. Only the G4's instructions set PSW.SAT. */
#define __CCRH_CLIP(a, lowest, highest)                                                            \
  __extension__({                                                                                  \
    __typeof__(a) __value = (a);                                                                   \
    (long)(__value <= (lowest) ? (lowest) : __value >= (highest) ? (highest) : __value);           \
  })
#if defined __v850__ && defined __CCRH_PLUGIN_G4__
#define __CCRH_clipb(a) __CCRH_G4_CLIP("0x57ea, 0x0008 # clip.b", a)
#define __CCRH_cliph(a) __CCRH_G4_CLIP("0x57ea, 0x000c # clip.h", a)
#define __CCRH_clipbu(a) ((unsigned long)__CCRH_G4_CLIP("0x57ea, 0x000a # clip.bu", a))
#define __CCRH_cliphu(a) ((unsigned long)__CCRH_G4_CLIP("0x57ea, 0x000e # clip.hu", a))
#else
#define __CCRH_clipb(a) __CCRH_CLIP((__INT32_TYPE__)(a), -128, 127)
#define __CCRH_cliph(a) __CCRH_CLIP((__INT32_TYPE__)(a), -32768, 32767)
#define __CCRH_clipbu(a) ((unsigned long)__CCRH_CLIP((__UINT32_TYPE__)(a), 0U, 255U))
#define __CCRH_cliphu(a) ((unsigned long)__CCRH_CLIP((__UINT32_TYPE__)(a), 0U, 65535U))
#endif

#define __CCRH_ldlbu(address) __CCRH_G4_LOAD("0x0feb, 0x5370 # ldl.bu", unsigned char, address)
#define __CCRH_ldlhu(address) __CCRH_G4_LOAD("0x0feb, 0x5374 # ldl.hu", unsigned short, address)
#define __CCRH_stcb(address, value)                                                                \
  __CCRH_G4_STORE("0x07eb, 0x5372 # stc.b", unsigned char, address, value)
#define __CCRH_stch(address, value)                                                                \
  __CCRH_G4_STORE("0x07eb, 0x5376 # stc.h", unsigned short, address, value)

/* Each name stands for a macro of its own, so that the plugin can leave it alone in a declaration.
 */
#define __bsh __CCRH_bsh
#define __bsw __CCRH_bsw
#define __caxi __CCRH_caxi
#define __clipb __CCRH_clipb
#define __clipbu __CCRH_clipbu
#define __cliph __CCRH_cliph
#define __cliphu __CCRH_cliphu
#define __clr1 __CCRH_clr1
#define __dbcp __CCRH_dbcp
#define __dbpush __CCRH_dbpush
#define __dbtag __CCRH_dbtag
#define __DI __CCRH_DI
#define __EI __CCRH_EI
#define __halt __CCRH_halt
#define __hsw __CCRH_hsw
#define __ldlbu __CCRH_ldlbu
#define __ldlhu __CCRH_ldlhu
#define __ldlw __CCRH_ldlw
#define __ldsr __CCRH_ldsr
#define __ldsr_rh __CCRH_ldsr_rh
#define __mul32 __CCRH_mul32
#define __mul32u __CCRH_mul32u
#define __nop __CCRH_nop
#define __not1 __CCRH_not1
#define __satadd __CCRH_satadd
#define __satsub __CCRH_satsub
#define __sch0l __CCRH_sch0l
#define __sch0r __CCRH_sch0r
#define __sch1l __CCRH_sch1l
#define __sch1r __CCRH_sch1r
#define __set1 __CCRH_set1
#define __set_il_rh __CCRH_set_il_rh
#define __stcb __CCRH_stcb
#define __stch __CCRH_stch
#define __stcw __CCRH_stcw
#define __stsr __CCRH_stsr
#define __stsr_rh __CCRH_stsr_rh
#define __synce __CCRH_synce
#define __synci __CCRH_synci
#define __syncm __CCRH_syncm
#define __syncp __CCRH_syncp

#endif
