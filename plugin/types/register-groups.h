/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#pragma register_group". It only feeds an option of CC-RH that GCC lacks, so it makes no code.
 */
#ifndef CCRH_TYPES_REGISTER_GROUPS_H
#define CCRH_TYPES_REGISTER_GROUPS_H

void watch_register_group_pragmas();

#endif
