/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#include" as on Windows, under the option predefine: either slash, and any letter case. */
#ifndef CCRH_PREPROCESS_WINDOWS_INCLUDES_H
#define CCRH_PREPROCESS_WINDOWS_INCLUDES_H

void accept_windows_includes();

#endif
