# SPDX-License-Identifier: GPL-3.0-or-later
# The changes to newlib's vfprintf.c, vfscanf.c and dtoa.c.

# The buffer on the stack needs no room for thousands separators, which the C locale lacks.
s/^#define\tBUF\t\t100$/#define BUF 40/
# A string never grows, and scanning never allocates.
/if (fp->_flags & __SMBF && !fp->_bf._base)/,/^        }/d
/^#define _WANT_IO_POSIX_EXTENSIONS/d
# Conversions start with a clear workspace.
/^_dtoa_r /!s/\b_dtoa_r\b/__ccrh_dtoa/
s/_strtod_r (rptr, /READ_DOUBLE (/
# The lengths of the locale's strings are then constants.
s/strlen (\(decimal_point\|thousands_sep\))/__builtin_strlen (\1)/
# The short cut through floating point gives wrong digits with a 4-byte double.
s/try_quick = 1;/try_quick = sizeof (double) == 8;/
# That for small integers leaves zeros at the end of %g.
s/if (be >= 0 && k <= Int_max)/if (0)/
