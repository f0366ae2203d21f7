/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The paths in a tool's options, which may have been written on Windows, where letter case does not
   count. */
#ifndef CCRH_HOST_OPTION_PATHS_H
#define CCRH_HOST_OPTION_PATHS_H

/* PATH with slashes for its backslashes. */
const char *path_from_windows(const char *path);

/* PATH, with each part that does not exist respelled as the one entry of its folder that differs
   only in case. Two such entries, or a drive letter, are errors. */
const char *resolve_windows_path(const char *path);

/* The same for a file to be written, whose last part stays as it is. */
const char *resolve_windows_folder(const char *path);

#endif
