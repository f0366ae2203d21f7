/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preprocessor tells of this as of a change of file. */
#pragma GCC system_header
#ifdef __GNUC__
#define SYSTEM_SAW_GNUC 1
#endif
