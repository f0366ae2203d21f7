/* SPDX-License-Identifier: GPL-3.0-or-later */
/* { dg-ccrh predefine } */
#include "parts/system.h"
#if defined __GNUC__ || !SYSTEM_SAW_GNUC
#error "__GNUC__ must be defined in system headers, and only there"
#endif
int compiled = 1; /* { dg-section compiled .data } */
