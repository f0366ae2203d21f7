# SPDX-License-Identifier: GPL-3.0-or-later
# The changes to newlib's vfprintf.c and vfscanf.c.

# The buffer on the stack needs no room for thousands separators, which the C locale lacks.
s/^#define\tBUF\t\t100$/#define BUF 40/
# A string never grows, and scanning never allocates.
/if (fp->_flags & __SMBF && !fp->_bf._base)/,/^        }/d
/^#define _WANT_IO_POSIX_EXTENSIONS/d
# Conversions start with a clear workspace.
s/\b_dtoa_r\b/__ccrh_dtoa/
s/_strtod_r (rptr, /READ_DOUBLE (/
# The lengths of the locale's strings are then constants.
s/strlen (\(decimal_point\|thousands_sep\))/__builtin_strlen (\1)/
