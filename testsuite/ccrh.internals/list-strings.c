/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma section const "early"
const char *const list[] = {
  "before the pragma"
#pragma section const "late"
};
/* { dg-string {before the pragma} early.const } */
