/* SPDX-License-Identifier: 0BSD */
/* Section initialisation from C. "ccrh-link --print-runtime" names the folder of this header. */
#ifndef CCRH_RUNTIME_H
#define CCRH_RUNTIME_H

#ifdef __CCRH_PLUGIN_ABI__
#include <_h_c_lib.h>
#else
#ifdef __cplusplus
extern "C" {
#endif

/* Clears, then copies, what the rows of the two tables say. The ends are exclusive. */
void _INITSCT_RH(const void *copy_table, const void *copy_table_end, const void *clear_table,
                 const void *clear_table_end);

#ifdef __cplusplus
}
#endif
#endif

/* Initialises the sections of core pmN from the tables that --startup generates. The addresses come
   from assembly, since a C declaration would fall under the pragmas and options in force. */
#define CCRH_INIT_CORE(n)                                                                          \
  do {                                                                                             \
    void *ccrh_edges[4];                                                                           \
    __asm__("mov hilo(__s.INIT_DSEC.const.pm%4), %0\n\t"                                           \
            "mov hilo(__e.INIT_DSEC.const.pm%4), %1\n\t"                                           \
            "mov hilo(__s.INIT_BSEC.const.pm%4), %2\n\t"                                           \
            "mov hilo(__e.INIT_BSEC.const.pm%4), %3"                                               \
            : "=r"(ccrh_edges[0]), "=r"(ccrh_edges[1]), "=r"(ccrh_edges[2]), "=r"(ccrh_edges[3])   \
            : "n"(n));                                                                             \
    _INITSCT_RH(ccrh_edges[0], ccrh_edges[1], ccrh_edges[2], ccrh_edges[3]);                       \
  } while (0)

#endif
