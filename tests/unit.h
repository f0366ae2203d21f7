/* SPDX-License-Identifier: GPL-3.0-or-later */
/* cmocka, after the headers that it needs. */
#ifndef CCRH_UNIT_H
#define CCRH_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#endif
