/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma section header
extern int from_header;
#pragma section default
