/* SPDX-License-Identifier: 0BSD */
#ifndef __CCRH_STDINT_H
#define __CCRH_STDINT_H

#include <stdint-gcc.h>

#endif
