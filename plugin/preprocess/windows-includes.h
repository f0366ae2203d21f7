/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "#include" as on Windows. Drive letters belong to the dialect. Under the option predefine, any
   name may have either slash and any letter case. */
#ifndef CCRH_PREPROCESS_WINDOWS_INCLUDES_H
#define CCRH_PREPROCESS_WINDOWS_INCLUDES_H

void accept_windows_includes();

#endif
