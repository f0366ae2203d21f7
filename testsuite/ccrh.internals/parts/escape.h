/* SPDX-License-Identifier: GPL-3.0-or-later */
char in_header['\E'];
