/* SPDX-License-Identifier: GPL-3.0-or-later */
int core_id(void) { return 3; }
