/* SPDX-License-Identifier: 0BSD */
/* newlib's conversion to decimal, as one unit that keeps only the long arithmetic that it needs. */
#include <dtoa.c>
#include <mprec.c>

__attribute__((externally_visible)) char *__ccrh_dtoa(struct _reent *state, double value, int mode,
                                                      int digits, int *point, int *sign, char **end)
{
  __ccrh_clear_workspace();
  return _dtoa_r(state, value, mode, digits, point, sign, end);
}
