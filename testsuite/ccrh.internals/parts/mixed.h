/* SPDX-License-Identifier: GPL-3.0-or-later */
#define FROM_MIXED 3
